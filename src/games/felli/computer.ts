import { pick, type Random } from '../random.js';
import { bestMoves, outlookOf, topBy, worthOf } from './analysis.js';
import { opponentOf, type PointSet, type Side, sizeOf } from './board.js';
import { afterMove, type Game, legalMoves, outcomeOf } from './game.js';
import { type Move, moved, movesFor, positionAfter, type Variant } from './moves.js';
import { assertSolved, type Solution, turnsToEnd } from './solver.js';

/** The computer's levels, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
/** One of the {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** The lower levels err as people do: they play for pieces and open moves, and miss what lies too far ahead. */
interface Strength {
  /** How many turns ahead it counts pieces, its own included. One of these is drawn for each move. */
  readonly depths: readonly number[];
  /** It sees a forced end that is at most this many turns away. */
  readonly horizon: number;
  /** How far it may misjudge a move, in pieces. */
  readonly noise: number;
}

const STRENGTHS: Record<Exclude<Level, 'perfect'>, Strength> = {
  easy: { depths: [1, 2], horizon: 1, noise: 0.4 },
  medium: { depths: [2, 2, 3], horizon: 3, noise: 0.4 },
  hard: { depths: [3, 4], horizon: 8, noise: 0.2 },
};

/** What one more open move is worth, in pieces. */
const MOBILITY = 0.04;
/** Above any count of pieces, and below any end that a level sees. */
const WON = 100;

/** The worth of a move to its player, in pieces, looking `depth` turns ahead. */
function worthInPieces(mine: PointSet, theirs: PointSet, move: Move, variant: Variant, depth: number): number {
  const [mineAfter, theirsAfter] = [moved(mine, move), theirs & ~move.captured];
  const replies = movesFor(theirsAfter, mineAfter, variant);
  if (replies.length === 0) return WON + depth;
  if (depth > 1)
    return -Math.max(...replies.map((reply) => worthInPieces(theirsAfter, mineAfter, reply, variant, depth - 1)));
  // Counted as in `simple`, or giving a piece away would seem to leave the opponent a single move.
  const mobility =
    movesFor(mineAfter, theirsAfter, 'simple').length - movesFor(theirsAfter, mineAfter, 'simple').length;
  return sizeOf(mineAfter) - sizeOf(theirsAfter) + MOBILITY * mobility;
}

function fallibleMoves(game: Game, strength: Strength, solution: Solution, random: Random): Move[] {
  const { position, settings } = game;
  const depth = pick(strength.depths, random);
  return topBy(legalMoves(game), (move) => {
    if (outcomeOf(afterMove(game, move))?.winner === null) return 0;
    const turns = 1 + turnsToEnd(solution, positionAfter(position, move));
    if (turns <= strength.horizon) return worthOf({ result: turns % 2 === 1 ? 'win' : 'loss', turns });
    const worth = worthInPieces(
      position[position.turn],
      position[opponentOf(position.turn)],
      move,
      settings.variant,
      depth,
    );
    return worth + strength.noise * random();
  });
}

/** The computer's move in a running game of a solved variant. The same random numbers give the same move. */
export function chooseMove(game: Game, level: Level, solution: Solution, random: Random): Move {
  assertSolved(game.settings.variant);
  if (level === 'perfect') return pick(bestMoves(game, solution), random).move;
  return pick(fallibleMoves(game, STRENGTHS[level], solution, random), random);
}

/** Before this many turns the computer plays on in a level position: a draw against it has to be earned. */
export const TURNS_BEFORE_A_DRAW = 30;

/** Whether the computer, playing `side`, accepts a draw. */
export function acceptsDraw(game: Game, side: Side, solution: Solution): boolean {
  const { result } = outlookOf(game, solution);
  if (result === 'draw') return game.moves.length >= TURNS_BEFORE_A_DRAW;
  return (result === 'loss') === (game.position.turn === side);
}
