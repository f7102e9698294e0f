import { LINES, opponentOf, POINTS, type Point, type PointSet, type Position, setOf } from './board.js';

/** In `simple` a capture is optional and single. In `forced` it is compulsory, and goes on while it can. */
export const VARIANTS = ['simple', 'forced'] as const;
/** One of the {@link VARIANTS}. */
export type Variant = (typeof VARIANTS)[number];

/** A whole turn: a step, a jump or a chain of jumps. */
export interface Move {
  /** Where the piece starts, then each point that it lands on. */
  readonly path: readonly Point[];
  readonly from: PointSet;
  readonly to: PointSet;
  /** The pieces that it takes: 0 for a step. */
  readonly captured: PointSet;
}

/** The moves along the lines that pass `skipped` points, listed by where they start. */
function movesSkipping(skipped: 0 | 1): Move[][] {
  const directions = LINES.flatMap((line) => [line, line.toReversed()]);
  return POINTS.map((start) =>
    directions.flatMap((line) => {
      const at = line.indexOf(start);
      const end = line[at + 1 + skipped];
      if (at < 0 || !end) return [];
      const captured = setOf(...line.slice(at + 1, at + 1 + skipped));
      return [Object.freeze({ path: Object.freeze([start, end]), from: setOf(start), to: setOf(end), captured })];
    }),
  );
}

const STEPS = movesSkipping(0);
const JUMPS = movesSkipping(1);

/** The step or single jump that joins two points, whatever stands on the board. */
export function moveBetween(from: Point, to: Point): Move | undefined {
  return [...STEPS.flat(), ...JUMPS.flat()].find(({ path }) => path[0] === from && path[1] === to);
}

/** The solver calls this millions of times, so it walks the set's bits and shares the moves that it finds. */
function openMoves(table: Move[][], pieces: PointSet, occupied: PointSet, enemies: PointSet): Move[] {
  const moves: Move[] = [];
  for (let rest = pieces; rest !== 0; rest &= rest - 1) {
    for (const move of table[31 - Math.clz32(rest & -rest)] ?? []) {
      if (!(move.to & occupied) && (move.captured & enemies) === move.captured) moves.push(move);
    }
  }
  return moves;
}

/** Every way to carry a jump on to its end. `friends` leaves out the jumping piece. */
function chainsFrom(jump: Move, friends: PointSet, enemies: PointSet): Move[] {
  const left = enemies & ~jump.captured;
  const onward = openMoves(JUMPS, jump.to, friends | left, left);
  if (onward.length === 0) return [jump];
  return onward.flatMap(({ path, to, captured }) => {
    const longer = { path: [...jump.path, ...path.slice(1)], from: jump.from, to, captured: jump.captured | captured };
    return chainsFrom(longer, friends, enemies);
  });
}

/** The turns open to the side that holds `mine`, captures first. */
export function movesFor(mine: PointSet, theirs: PointSet, variant: Variant): Move[] {
  const jumps = openMoves(JUMPS, mine, mine | theirs, theirs);
  if (variant === 'forced' && jumps.length > 0) {
    return jumps.flatMap((jump) => chainsFrom(jump, mine & ~jump.from, theirs));
  }
  const steps = openMoves(STEPS, mine, mine | theirs, theirs);
  return jumps.length > 0 ? jumps.concat(steps) : steps;
}

/** The turns open in a position, whatever the draw rules say. */
export function movesIn(position: Position, variant: Variant): Move[] {
  return movesFor(position[position.turn], position[opponentOf(position.turn)], variant);
}

/** The mover's pieces after a move. */
export function moved(mine: PointSet, move: Move): PointSet {
  return (mine & ~move.from) | move.to;
}

/** The position after a legal move. */
export function positionAfter({ white, black, turn }: Position, move: Move): Position {
  return turn === 'white'
    ? { white: moved(white, move), black: black & ~move.captured, turn: 'black' }
    : { white: white & ~move.captured, black: moved(black, move), turn: 'white' };
}
