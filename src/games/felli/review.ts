import { hintFor, type Outlook, rateMoves } from './analysis.js';
import type { Side } from './board.js';
import { type Game, historyOf } from './game.js';
import { makeMove } from './notation.js';
import type { Solution } from './solver.js';

/** One turn of a game, judged against best play or, in `promotion`, by an `Estimate`. */
export interface ReviewedTurn<Verdict = Outlook> {
  /** From 1. */
  readonly number: number;
  readonly side: Side;
  readonly move: string;
  /** The player's outlook with this move. */
  readonly outlook: Verdict;
  /** Only where the move gave away a win or a draw: the move that would have kept it. */
  readonly better?: { readonly move: string; readonly outlook: Verdict };
}

/** Judges every turn of a game. Those with a `better` move are where the result turned. */
export function reviewGame(game: Game, solution: Solution): ReviewedTurn[] {
  return historyOf(game).flatMap((before, index): ReviewedTurn[] => {
    const rated = rateMoves(before, solution);
    const played = rated.find(({ move }) => makeMove(move) === game.moves[index]);
    if (!played) return [];
    const turn = {
      number: index + 1,
      side: before.position.turn,
      move: makeMove(played.move),
      outlook: played.outlook,
    };
    const best = rated[0]?.outlook.result !== played.outlook.result && hintFor(before, solution);
    return [best ? { ...turn, better: { move: makeMove(best.move), outlook: best.outlook } } : turn];
  });
}
