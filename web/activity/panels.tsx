import type { JSX } from 'preact';
import type { Choice, SignIn } from '../../src/activity/protocol.js';
import { words } from '../../src/games/activity-words.js';
import type { Language, Phrase } from '../../src/games/words.js';
import { plainText } from '../board/markdown.js';

export function Failure({ why, t, onRetry }: { why: Phrase; t: Language; onRetry(): void }): JSX.Element {
  return (
    <>
      <h1>{t(words.page.failed)}</h1>
      <p role="alert">{plainText(t(why))}</p>
      <button type="button" class="primary" onClick={onRetry}>
        {t(words.page.tryAgain)}
      </button>
      <p class="muted">{t(words.page.wayRound)}</p>
    </>
  );
}

interface Props {
  choices: readonly Choice[];
  notice?: Phrase | undefined;
  t: Language;
  onPick(wanted: SignIn['wanted']): void;
}

export function Choices({ choices, notice, t, onPick }: Props): JSX.Element {
  return (
    <>
      <h1>{t(words.page.choose)}</h1>
      {notice && <p role="alert">{plainText(t(notice))}</p>}
      {choices.map(({ target, label }) => (
        <button key={`${target.mode}/${target.id}`} type="button" class="choice" onClick={() => onPick(target)}>
          {label}
        </button>
      ))}
      <p class="muted">{t(words.page.howToStart)}</p>
      <button type="button" class="quiet" onClick={() => onPick('choices')}>
        {t(words.page.lookAgain)}
      </button>
    </>
  );
}
