// One line on how the table stands, and the menu of all that is not a move.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as common } from '../../../src/games/common-words.js';
import { Markdown } from '../markdown.js';
import { words } from '../words.js';
import { Dialog } from './dialog.js';
import { useSecondsLeft, useSession } from './session.js';
import { type Choice, type Summary, summaryOf } from './summary.js';

function Menu({ summary, onClose }: { readonly summary: Summary; onClose(): void }): JSX.Element {
  const { snapshot, send, isAway, t } = useSession();
  const [asked, setAsked] = useState<Choice>();
  function take({ request }: Choice): void {
    onClose();
    void send(request);
  }
  // The game may have ended, or the turn passed, while the question stood.
  if (asked?.check && summary.choices.some(({ request }) => request.kind === asked.request.kind)) {
    const yes = (
      <button type="button" class={asked.look ?? 'primary'} disabled={isAway} onClick={() => take(asked)}>
        {asked.check.yes}
      </button>
    );
    return (
      <Dialog key="check" title={asked.label} closing={t(common.duel.ending.playOn)} last={yes} onClose={onClose}>
        <Markdown text={asked.check.question} />
      </Dialog>
    );
  }
  const terms = [...(snapshot.view.event ? [snapshot.view.event.label] : []), ...snapshot.terms];
  return (
    <Dialog key="menu" title={snapshot.title} closing={t(words.menu.close)} onClose={onClose}>
      <ul class="terms muted">
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      {summary.detail && <p>{summary.detail}</p>}
      <div class="buttons menu-choices">
        {summary.choices.map((choice) => (
          <button
            key={choice.label}
            type="button"
            class={choice.look}
            disabled={isAway}
            onClick={() => (choice.check ? setAsked(choice) : take(choice))}
          >
            {choice.label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function Status(): JSX.Element {
  const session = useSession();
  const { snapshot, side, isAway, isBusy, send, t } = session;
  const [isOpen, setOpen] = useState(false);
  const summary = summaryOf(session, useSecondsLeft() === 0);
  const { headline, detail, first } = summary;
  const mood = snapshot.view.outcome ? 'over' : side && side === snapshot.turn ? 'yours' : '';
  return (
    <div class={`status ${isAway ? 'away' : mood}`}>
      {isAway && <span class="spinner" />}
      <p>
        <strong>{isAway ? t(words.page.reconnecting) : headline}</strong>
        {!isAway && detail && <small>{detail}</small>}
      </p>
      {!isAway && first === 'answer' && (
        <button type="button" class="primary" onClick={() => setOpen(true)}>
          {t(words.menu.answer)}
        </button>
      )}
      {!isAway && typeof first === 'object' && (
        <button type="button" class={first.look} aria-disabled={isBusy} onClick={() => isBusy || send(first.request)}>
          {first.label}
        </button>
      )}
      <button
        type="button"
        class="menu"
        aria-label={t(words.menu.name)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 6h16M4 12h16M4 18h16" />
        </svg>
      </button>
      {isOpen && <Menu summary={summary} onClose={() => setOpen(false)} />}
    </div>
  );
}
