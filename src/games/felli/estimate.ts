// The computer in `promotion`. That variant is not solved, so all here comes from a search, and may be wrong.
import { below, pick, type Random, shuffled } from '../random.js';
import type { Side } from './board.js';
import { type Level, TURNS_BEFORE_A_DRAW } from './computer.js';
import { type Game, historyOf, legalMoves } from './game.js';
import type { Move } from './moves.js';
import { makeMove } from './notation.js';
import type { ReviewedTurn } from './review.js';
import { bestOf, type Effort, type Found, PIECE } from './search.js';

/** The levels of `promotion`, weakest first. None is perfect. */
export const SEARCH_LEVELS = ['easy', 'medium', 'hard'] as const satisfies readonly Level[];
/** One of the {@link SEARCH_LEVELS}. */
export type SearchLevel = (typeof SEARCH_LEVELS)[number];

/** How a player seems to stand after a search. Unlike an `Outlook`, it promises nothing. */
export interface Estimate {
  readonly result: 'ahead' | 'level' | 'behind';
}

/** A move, and the estimate for the player who makes it. */
export interface EstimatedMove {
  readonly move: Move;
  readonly estimate: Estimate;
}

const toDepth = (depth: number): Effort => ({ depth, positions: Number.POSITIVE_INFINITY, followsCaptures: false });
const HARD: Effort = { depth: 40, positions: 30_000, followsCaptures: true };
/** With no limit but the depth, a review weighs the move played and the best move alike. */
const REVIEW: Effort = { ...toDepth(6), followsCaptures: true };
/** A draw offer is answered on the spot. */
const DRAW_OFFER: Effort = { depth: 4, positions: 1000, followsCaptures: true };

/** One of the `efforts` is drawn for each move. `noise` is how far the level may misjudge a move. */
const STRENGTHS: Record<SearchLevel, { readonly efforts: readonly Effort[]; readonly noise: number }> = {
  easy: { efforts: [1, 2].map(toDepth), noise: 0.4 * PIECE },
  medium: { efforts: [2, 2, 3].map(toDepth), noise: 0.4 * PIECE },
  // Without a little noise, a game that beat it once could be played again by heart.
  hard: { efforts: [HARD], noise: 0.1 * PIECE },
};

/** More than kings and open moves usually add up to, and less than a piece. */
const LEAD = 0.65 * PIECE;

function estimateOf(worth: number): Estimate {
  if (Math.abs(worth) < LEAD) return { result: 'level' };
  return { result: worth > 0 ? 'ahead' : 'behind' };
}

function search(game: Game, effort: Effort, moves: readonly Move[] = legalMoves(game)): Found {
  const candidates = moves.map((move) => ({ move, bias: 0 }));
  return bestOf(game, candidates, effort);
}

/** The computer's move in a running game of `promotion`. The same random numbers give the same move. */
export function searchMove(game: Game, level: SearchLevel, random: Random): Move {
  const { efforts, noise } = STRENGTHS[level];
  const candidates = shuffled(legalMoves(game), random).map((move) => ({ move, bias: below(noise, random) }));
  return bestOf(game, candidates, pick(efforts, random)).move;
}

/** The move that `hard` likes best in a running game of `promotion`. */
export function estimateHint(game: Game): EstimatedMove {
  const { move, worth } = search(game, HARD);
  return { move, estimate: estimateOf(worth) };
}

/** Whether the computer, playing `side`, accepts a draw in a running game of `promotion`. */
export function acceptsDrawByEstimate(game: Game, side: Side): boolean {
  const { result } = estimateOf(search(game, DRAW_OFFER).worth);
  if (result === 'level') return game.moves.length >= TURNS_BEFORE_A_DRAW;
  return (result === 'behind') === (game.position.turn === side);
}

/** Estimates every turn of a game of `promotion`. Those with a `better` move are where it seems to have turned. */
export function estimateGame(game: Game): ReviewedTurn<Estimate>[] {
  return historyOf(game).flatMap((before, index): ReviewedTurn<Estimate>[] => {
    const played = legalMoves(before).find((move) => makeMove(move) === game.moves[index]);
    if (!played) return [];
    const best = search(before, REVIEW);
    const { worth } = makeMove(best.move) === makeMove(played) ? best : search(before, REVIEW, [played]);
    const turn = { number: index + 1, side: before.position.turn, move: makeMove(played), outlook: estimateOf(worth) };
    const better = { move: makeMove(best.move), outlook: estimateOf(best.worth) };
    const hasTurned = better.outlook.result !== turn.outlook.result && best.worth - worth >= LEAD;
    return [hasTurned ? { ...turn, better } : turn];
  });
}
