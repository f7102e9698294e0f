import type { JSX } from 'preact';
import { words as felliWords } from '../../../src/games/felli/words.js';
import type { Language } from '../../../src/games/words.js';
import { drawWarnings, recentTurns } from '../../../src/render/felli/sentences.js';
import { Markdown } from '../markdown.js';
import { words } from '../words.js';
import { mustCapture, targetsOf } from './touch.js';
import type { Turn } from './turn.js';

interface Props {
  readonly turn: Turn;
  readonly mayMove: boolean;
  readonly isOver: boolean;
  readonly t: Language;
  onReview(): void;
}

function promptOf({ game, path }: Turn, t: Language): string {
  if (path.length > 1)
    return t(words.felli.jumpTo, { points: { or: targetsOf(game, path).map(({ point }) => point) } });
  if (path.length > 0) return t(words.felli.chooseTarget);
  const points = mustCapture(game);
  return points.length > 0 ? t(words.felli.mustCapture, { points: { or: points } }) : t(words.felli.choosePiece);
}

/** What to do next, and what has happened. */
export function TurnPanel({ turn, mayMove, isOver, t, onReview }: Props): JSX.Element {
  const { game, path } = turn;
  const [hasBegun, isInChain] = [game.moves.length > 0, path.length > 1];
  const notes = hasBegun
    ? [...recentTurns(game, 1, t), ...(isOver ? [] : drawWarnings(game, t))]
    : [t(words.felli.goal)];
  return (
    <>
      <div class="card felli-notes">
        <div>
          {mayMove && <p>{promptOf(turn, t)}</p>}
          <div class="muted">{!isInChain && <Markdown text={notes.join('\n')} />}</div>
        </div>
        {isInChain && (
          <button type="button" onClick={turn.onCancel}>
            {t(words.felli.takeBack)}
          </button>
        )}
        {isOver && hasBegun && (
          <button type="button" onClick={onReview}>
            {t(felliWords.review.open)}
          </button>
        )}
      </div>
      {hasBegun && (
        <div class="card felli-log">
          <ol aria-label={t(words.felli.turns)}>
            {game.moves.map((move, index) => (
              <li key={index}>{move}</li>
            ))}
          </ol>
        </div>
      )}
    </>
  );
}
