// The solution knows nothing of the draw rules. After a capture that does no harm: the fastest win repeats no position
// and needs at most 35 quiet turns in a row. Until then the game's history can spoil a win or save a loss, so the
// quiet moves are searched, with the solution as a bound.
import { type Position, positionKey, positionOfKey } from './board.js';
import { afterMove, type Game, legalMoves, outcomeOf, QUIET_LIMIT } from './game.js';
import { type Move, movesIn, positionAfter } from './moves.js';
import { assertSolved, type Solution, turnsToEnd } from './solver.js';

/** What best play brings one player, and for a win or a loss after how many turns, both players' counted. */
export type Outlook = { readonly result: 'win' | 'loss'; readonly turns: number } | { readonly result: 'draw' };

/** A legal move, and the outlook of the player who makes it. The move counts as one of the turns. */
export interface RatedMove {
  readonly move: Move;
  readonly outlook: Outlook;
}

const NEVER = Number.POSITIVE_INFINITY;

function outlookAt(turns: number): Outlook {
  return turns === NEVER ? { result: 'draw' } : { result: turns % 2 === 1 ? 'win' : 'loss', turns };
}

/** Higher is better: a fast win, a slow win, a draw (0), a slow loss, a fast loss. */
export function worthOf(outlook: Outlook): number {
  if (outlook.result === 'draw') return 0;
  return outlook.result === 'win' ? 1000 - outlook.turns : outlook.turns - 1000;
}

/** Gives the turns left after a move in this game, under the draw rules. */
function searcher(game: Game, solution: Solution): (move: Move) => number {
  const seen = [...game.quiet, positionKey(game.position)];
  // A winner never needs to pass a position twice, so only those that have already stood twice are in the way.
  const drawing = new Set(seen.filter((key, index) => seen.indexOf(key) !== index));
  const nearestDrawing = Math.min(...[...drawing].map((key) => turnsToEnd(solution, positionOfKey(key))));
  const known = new Map<number, number>();

  function after(position: Position, move: Move, quiet: number): number {
    const next = positionAfter(position, move);
    return move.captured ? turnsToEnd(solution, next) : turnsFrom(next, quiet + 1);
  }

  function turnsFrom(position: Position, quiet: number): number {
    const bound = turnsToEnd(solution, position);
    if (bound === 0 || bound === NEVER) return bound;
    if (quiet >= QUIET_LIMIT || drawing.has(positionKey(position))) return NEVER;
    if (quiet + bound <= QUIET_LIMIT && bound < nearestDrawing) return bound;
    const key = positionKey(position) * QUIET_LIMIT + quiet;
    const turns = known.get(key) ?? 1 + (bound % 2 === 1 ? fastestWin : longestDefence)(position, quiet);
    known.set(key, turns);
    return turns;
  }

  function byBound(position: Position): { move: Move; bound: number }[] {
    return movesIn(position, game.settings.variant)
      .map((move) => ({ move, bound: turnsToEnd(solution, positionAfter(position, move)) }))
      .filter(({ bound }) => bound !== NEVER)
      .sort((one, other) => one.bound - other.bound);
  }

  function fastestWin(position: Position, quiet: number): number {
    let fastest = NEVER;
    for (const { move, bound } of byBound(position)) {
      if (bound % 2 === 0 && bound < fastest) fastest = Math.min(fastest, after(position, move, quiet));
    }
    return fastest;
  }

  function longestDefence(position: Position, quiet: number): number {
    let longest = 0;
    for (const { move } of byBound(position).reverse()) {
      if (longest !== NEVER) longest = Math.max(longest, after(position, move, quiet));
    }
    return longest;
  }

  return (move) => after(game.position, move, game.quiet.length);
}

/** Every legal move with its exact outlook under the draw rules, best first. */
export function rateMoves(game: Game, solution: Solution): RatedMove[] {
  assertSolved(game.settings.variant);
  const turnsAfter = searcher(game, solution);
  return legalMoves(game)
    .map((move) => ({ move, outlook: outlookAt(1 + turnsAfter(move)) }))
    .sort((one, other) => worthOf(other.outlook) - worthOf(one.outlook));
}

/** The outlook of the player whose turn it is, or would be if the game were not over. */
export function outlookOf(game: Game, solution: Solution): Outlook {
  return rateMoves(game, solution)[0]?.outlook ?? outlookAt(outcomeOf(game)?.winner ? 0 : NEVER);
}

/** How many of the replies to a drawing move lose, with their share of all replies as a fraction to break ties. */
function trapsAfter(game: Game, move: Move, solution: Solution): number {
  const replies = rateMoves(afterMove(game, move), solution);
  const losing = replies.filter(({ outlook }) => outlook.result === 'loss').length;
  return losing + losing / (replies.length + 1);
}

/** The moves that none beats: the fastest wins, the draws with the most ways to go wrong, or the longest defences. */
export function bestMoves(game: Game, solution: Solution): RatedMove[] {
  const best = topBy(rateMoves(game, solution), ({ outlook }) => worthOf(outlook));
  return best[0]?.outlook.result === 'draw' ? topBy(best, ({ move }) => trapsAfter(game, move, solution)) : best;
}

/** The best move and its outlook, or `undefined` once the game is over. */
export function hintFor(game: Game, solution: Solution): RatedMove | undefined {
  return bestMoves(game, solution)[0];
}

/** The items that share the highest score. */
export function topBy<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}
