import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Side, sizeOf } from '../../../src/games/felli/board.js';
import { type Game, historyOf } from '../../../src/games/felli/game.js';
import { playedMove } from '../../../src/games/felli/notation.js';
import type { ReviewedTurn } from '../../../src/games/felli/review.js';
import { drawWarnings, recentTurns } from '../../../src/render/felli/sentences.js';
import type { BoardProps, TouchGame } from '../game.js';
import { words } from '../words.js';
import { framesOf } from './frames.js';
import { openedReview, type Review, ReviewPanel } from './review.js';
import { Mark } from './shapes.js';
import { Stage } from './stage.js';
import { mustCapture, targetsOf } from './touch.js';
import { useTurn } from './turn.js';
import { TurnPanel } from './turn-panel.js';
import './panel.css';
import './style.css';

type Props = BoardProps<Game, Side>;

/** Tells a screen reader of each turn once. */
function useAnnouncedTurns({ view: { state, outcome }, t, announce }: Props): void {
  const told = useRef(state.moves.length);
  useEffect(() => {
    const fresh = state.moves.length - told.current;
    told.current = state.moves.length;
    if (fresh > 0)
      announce([...recentTurns(state, fresh, t, true), ...(outcome ? [] : drawWarnings(state, t))].join(' '));
  }, [state]);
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
    forced: mayMove && path.length === 0 ? mustCapture(game) : [],
    suggested: better && playedMove(better.move).path,
  };

  async function openReview(): Promise<void> {
    const answer = await props.ask<{ readonly turns: readonly ReviewedTurn[] }>('review');
    if (answer) setReview(openedReview(game, answer.turns));
  }

  const panel = review ? (
    <ReviewPanel game={view.state} review={review} t={t} onChange={setReview} />
  ) : (
    <TurnPanel turn={turn} mayMove={mayMove} isOver={view.outcome !== undefined} t={t} onReview={openReview} />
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
