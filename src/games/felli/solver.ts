// Retrograde analysis: from the positions that are lost on the spot, work backwards one turn at a time.
// Both colours play by the same rules, so a position is only the mover's pieces and the other side's.
import { ALL_POINTS, opponentOf, PIECES_A_SIDE, POINTS, type PointSet, type Position, sizeOf } from './board.js';
import { isSolved, moved, movesFor, type Variant } from './moves.js';

/** One variant, solved: a byte for each position, which {@link turnsToEnd} reads. */
export type Solution = Readonly<Uint8Array>;

/** The length of a {@link Solution}: each point is empty, the mover's or the other side's. */
export const SOLUTION_SIZE = 3 ** POINTS.length;

/** Another variant's solution would give `promotion` answers that look exact, and are wrong. */
export function assertSolved(variant: Variant): void {
  if (!isSolved(variant))
    throw new RangeError(`${variant} is not solved: use searchMove, estimateHint or estimateGame`);
}

/** Each set's bits, read as digits in base 3. */
const TERNARY = Int32Array.from({ length: ALL_POINTS + 1 }, (_, set) => Number.parseInt(set.toString(2), 3));

function indexOf(mine: PointSet, theirs: PointSet): number {
  return (TERNARY[mine] ?? 0) + 2 * (TERNARY[theirs] ?? 0);
}

/**
 * How many turns are left with best play, leaving the draw rules aside: odd if the mover wins, even if the mover
 * loses, and `Infinity` in a drawn position.
 */
export function turnsToEnd(solution: Solution, position: Position): number {
  const entry = solution[indexOf(position[position.turn], position[opponentOf(position.turn)])];
  return entry ? entry - 1 : Number.POSITIVE_INFINITY;
}

/** Visits each position in which the mover has 0 to 6 pieces and the other side 1 to 6. */
export function forEachPosition(visit: (mine: PointSet, theirs: PointSet) => void): void {
  for (let mine = 0; mine <= ALL_POINTS; mine++) {
    if (sizeOf(mine) > PIECES_A_SIDE) continue;
    const free = ALL_POINTS & ~mine;
    for (let theirs = free; theirs !== 0; theirs = (theirs - 1) & free) {
      if (sizeOf(theirs) <= PIECES_A_SIDE) visit(mine, theirs);
    }
  }
}

/** Every move of the game, as one linked list for each position that moves lead to. Link 0 ends a list. */
interface MoveGraph {
  readonly firstLink: Int32Array;
  readonly nextLink: Int32Array;
  /** For each link, the position that the move is played in. */
  readonly origin: Int32Array;
  readonly moveCount: Uint8Array;
  /** The positions with no move. */
  readonly lost: number[];
}

function graphOf(variant: Variant): MoveGraph {
  let links = 1;
  forEachPosition((mine, theirs) => {
    links += movesFor(mine, theirs, variant).length;
  });
  const graph: MoveGraph = {
    firstLink: new Int32Array(SOLUTION_SIZE),
    nextLink: new Int32Array(links),
    origin: new Int32Array(links),
    moveCount: new Uint8Array(SOLUTION_SIZE),
    lost: [],
  };
  forEachPosition((mine, theirs) => {
    const index = indexOf(mine, theirs);
    const moves = movesFor(mine, theirs, variant);
    graph.moveCount[index] = moves.length;
    if (moves.length === 0) graph.lost.push(index);
    for (const move of moves) {
      const next = indexOf(theirs & ~move.captured, moved(mine, move));
      const link = --links;
      graph.origin[link] = index;
      graph.nextLink[link] = graph.firstLink[next] ?? 0;
      graph.firstLink[next] = link;
    }
  });
  return graph;
}

/** Solves one of the `VARIANTS` exactly. It takes a second or two, so the build does it. */
export function solve(variant: Variant): Uint8Array {
  assertSolved(variant);
  const { firstLink, nextLink, origin, moveCount: movesLeft, lost } = graphOf(variant);
  const solution = new Uint8Array(SOLUTION_SIZE);
  for (const index of lost) solution[index] = 1;
  let settled = lost;
  for (let turns = 1; settled.length > 0; turns++) {
    const earlier: number[] = [];
    for (const index of settled) {
      for (let link = firstLink[index]; link; link = nextLink[link]) {
        const before = origin[link] ?? 0;
        if (solution[before]) continue;
        movesLeft[before] = (movesLeft[before] ?? 0) - 1;
        // One move into a lost position wins. A position is lost once its last way out has failed.
        if (turns % 2 === 1 || movesLeft[before] === 0) {
          solution[before] = turns + 1;
          earlier.push(before);
        }
      }
    }
    settled = earlier;
  }
  return solution;
}
