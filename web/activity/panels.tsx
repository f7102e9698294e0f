import type { JSX } from 'preact';
import type { Choice, SignIn } from '../../src/activity/protocol.js';
import { words } from '../../src/games/activity-words.js';
import { ENGLISH, type Language, type Phrase } from '../../src/games/words.js';
import { plainText } from '../board/markdown.js';

/** The page's language. */
export const t: Language = ENGLISH;

export function Failure({ why, onRetry }: { why: Phrase; onRetry(): void }): JSX.Element {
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
  onPick(wanted: SignIn['wanted']): void;
}

export function Choices({ choices, notice, onPick }: Props): JSX.Element {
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
