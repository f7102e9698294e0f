// Stepping through a finished game. Only a solved variant has verdicts.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../src/games/felli/game.js';
import type { ReviewedTurn } from '../../../src/games/felli/review.js';
import { words as felliWords } from '../../../src/games/felli/words.js';
import type { Language } from '../../../src/games/words.js';
import { recentTurns, verdictText } from '../../../src/render/felli/sentences.js';
import { Markdown } from '../markdown.js';
import { words } from '../words.js';

/** The board after `turn` turns or, with `showsBetter`, the board before that turn with the better move on it. */
export interface Review {
  readonly verdicts: readonly ReviewedTurn[];
  readonly turn: number;
  readonly showsBetter: boolean;
}

interface Props {
  readonly game: Game;
  readonly review: Review;
  readonly t: Language;
  onChange(review: Review): void;
}

const own = felliWords.review;

/** It opens where the result turned for the last time. */
export function openedReview(game: Game, verdicts: readonly ReviewedTurn[]): Review {
  return { verdicts, turn: verdicts.findLast(({ better }) => better)?.number ?? game.moves.length, showsBetter: false };
}

function captionOf(game: Game, { verdicts, turn, showsBetter }: Review, t: Language): string {
  if (turn === 0) return t(own.startingPosition);
  const verdict = verdicts[turn - 1];
  if (verdict) return verdictText(game, verdict, showsBetter, '', t);
  return [...recentTurns({ ...game, moves: game.moves.slice(0, turn) }, 1, t), t(words.felli.unsolved)].join('\n');
}

function Turns({ game, review, t, onChange }: Props): JSX.Element {
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => void current.current?.scrollIntoView({ block: 'nearest', inline: 'center' }), [review.turn]);
  return (
    <ol class="felli-turns" aria-label={t(words.felli.turns)}>
      {game.moves.map((move, index) => {
        const [number, isSlip] = [index + 1, review.verdicts[index]?.better !== undefined];
        return (
          <li key={number}>
            <button
              type="button"
              ref={number === review.turn ? current : null}
              class={isSlip ? 'slip' : ''}
              aria-current={number === review.turn}
              aria-label={t(isSlip ? words.felli.slip : words.felli.turn, { number, move })}
              onClick={() => onChange({ ...review, turn: number, showsBetter: false })}
            >
              <small>{number}</small>
              {isSlip ? `${move}?` : move}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function ReviewPanel(props: Props): JSX.Element {
  const { game, review, t, onChange } = props;
  const { turn, showsBetter, verdicts } = review;
  const back = useRef<HTMLButtonElement>(null);
  // The button that opened the review is gone, and had the focus.
  useEffect(() => back.current?.focus(), []);
  const stops = [
    { label: own.start, to: 0, key: 'Home', icon: 'M6 5v14M18 5l-7 7 7 7' },
    { label: own.back, to: Math.max(0, turn - 1), key: 'ArrowLeft', icon: 'M15 5l-7 7 7 7' },
    { label: own.next, to: Math.min(game.moves.length, turn + 1), key: 'ArrowRight', icon: 'M9 5l7 7-7 7' },
    { label: own.end, to: game.moves.length, key: 'End', icon: 'M18 5v14M6 5l7 7-7 7' },
  ];
  const go = (to: number): void => onChange({ verdicts, turn: to, showsBetter: false });
  function onKeyDown(event: KeyboardEvent): void {
    const stop = stops.find(({ key }) => key === event.key);
    if (!stop) return;
    event.preventDefault();
    go(stop.to);
  }
  return (
    <fieldset class="felli-review" aria-label={t(own.open)} onKeyDown={onKeyDown}>
      <div class="card felli-verdict">
        <div role="status">
          <Markdown text={captionOf(game, review, t).trim()} />
        </div>
        {verdicts[turn - 1]?.better && (
          <button
            type="button"
            class={showsBetter ? 'primary' : 'good'}
            onClick={() => onChange({ ...review, showsBetter: !showsBetter })}
          >
            {t(showsBetter ? own.showPlayed : own.showBetter)}
          </button>
        )}
      </div>
      <div class="buttons">
        {stops.map(({ label, to, key, icon }) => (
          <button
            key={key}
            ref={key === 'ArrowLeft' ? back : null}
            type="button"
            aria-label={t(label)}
            aria-disabled={to === turn}
            onClick={() => go(to)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
      <Turns {...props} />
    </fieldset>
  );
}
