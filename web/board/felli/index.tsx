import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Side, sizeOf } from '../../../src/games/felli/board.js';
import { type Game, historyOf } from '../../../src/games/felli/game.js';
import { playedMove } from '../../../src/games/felli/notation.js';
import type { ReviewedTurn } from '../../../src/games/felli/review.js';
import { words as felliWords } from '../../../src/games/felli/words.js';
import type { Language } from '../../../src/games/words.js';
import { drawWarnings, recentTurns } from '../../../src/render/felli/sentences.js';
import type { BoardProps, TouchGame } from '../game.js';
import { Markdown } from '../markdown.js';
import { words } from '../words.js';
import { framesOf } from './frames.js';
import { openedReview, type Review, ReviewPanel } from './review.js';
import { Mark } from './shapes.js';
import { Stage } from './stage.js';
import { mustCapture, targetsOf } from './touch.js';
import { type Turn, useTurn } from './turn.js';
import './panel.css';
import './style.css';

type Props = BoardProps<Game, Side>;

/** Tells a screen reader of each turn once. */
function useAnnouncedTurns({ view: { state, outcome }, t, announce }: Props): void {
  const told = useRef(state.moves.length);
  useEffect(() => {
    const fresh = state.moves.length - told.current;
    told.current = state.moves.length;
    if (fresh > 0) announce([...recentTurns(state, fresh, t), ...(outcome ? [] : drawWarnings(state, t))].join(' '));
  }, [state]);
}

function promptOf({ game, path }: Turn, t: Language): string {
  if (path.length > 1)
    return t(words.felli.jumpTo, { points: { or: targetsOf(game, path).map(({ point }) => point) } });
  if (path.length > 0) return t(words.felli.chooseTarget);
  const points = mustCapture(game);
  return points.length > 0 ? t(words.felli.mustCapture, { points: { or: points } }) : t(words.felli.choosePiece);
}

function Board(props: Props): JSX.Element {
  const { view, side, mayMove, t, Layout } = props;
  const turn = useTurn(props);
  const { path } = turn;
  const [review, setReview] = useState<Review>();
  useAnnouncedTurns(props);

  const better = review?.showsBetter ? review.verdicts[review.turn - 1]?.better : undefined;
  const history = useMemo(() => historyOf(turn.game), [turn.game]);
  const game = (review && history[better ? review.turn - 1 : review.turn]) ?? turn.game;
  const frames = useMemo(() => framesOf(game, path), [game, path.join()]);
  const marks = {
    chosen: path.at(-1),
    targets: targetsOf(game, path),
    urged: mayMove && path.length === 0 ? mustCapture(game) : [],
    suggested: better && playedMove(better.move).path,
  };

  async function openReview(): Promise<void> {
    const answer = await props.ask<{ readonly turns: readonly ReviewedTurn[] }>('review');
    if (answer) setReview(openedReview(game, answer.turns));
  }

  const notes = [...recentTurns(game, 1, t), ...(view.outcome ? [] : drawWarnings(game, t))];
  const panel = review ? (
    <ReviewPanel game={view.state} review={review} t={t} onChange={setReview} />
  ) : (
    <div class="card felli-notes">
      <div>
        {mayMove && <p>{promptOf(turn, t)}</p>}
        <div class="muted">
          <Markdown text={(notes.length > 0 ? notes : [t(words.felli.goal)]).join('\n')} />
        </div>
      </div>
      {path.length > 1 && (
        <button type="button" onClick={turn.onCancel}>
          {t(words.felli.takeBack)}
        </button>
      )}
      {view.outcome && game.moves.length > 0 && (
        <button type="button" onClick={openReview}>
          {t(felliWords.review.open)}
        </button>
      )}
    </div>
  );
  const near = view.mode === 'hotseat' ? 'white' : (side ?? 'white');
  return (
    <Layout
      stage={<Stage {...turn} frames={frames} marks={marks} near={near} t={t} />}
      panel={panel}
      holdings={(owner) => t(words.felli.pieces, { count: sizeOf(game.position[owner]) })}
    />
  );
}

export const game: TouchGame<Game, Side> = { Board, Mark };
