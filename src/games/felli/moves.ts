import { FAR_CORNERS, LINES, opponentOf, POINTS, type Point, type PointSet, type Position, setOf } from './board.js';

/** The solved variants. In `simple` a capture is optional and single. In `forced` it is compulsory, and goes on while it can. */
export const VARIANTS = ['simple', 'forced'] as const;
/** The {@link VARIANTS} and `promotion`, which is `simple` with kings, and is not solved. */
export const ALL_VARIANTS = [...VARIANTS, 'promotion'] as const;
/** One of {@link ALL_VARIANTS}. */
export type Variant = (typeof ALL_VARIANTS)[number];

/** Whether a variant has a solution, from which exact outlooks follow. */
export function isSolved(variant: Variant): boolean {
  return variant !== 'promotion';
}

/** A whole turn: a step, a king's slide, a jump or a chain of jumps. */
export interface Move {
  /** Where the piece starts, then each point that it lands on. */
  readonly path: readonly Point[];
  readonly from: PointSet;
  readonly to: PointSet;
  /** The pieces that it takes: 0 for a step or a slide. */
  readonly captured: PointSet;
}

const DIRECTIONS = LINES.flatMap((line) => [line, line.toReversed()]);

/** The points that a piece passes on its way, in order, or `undefined` if no line leads from the one to the other. */
export function pointsBetween(from: Point, to: Point): Point[] | undefined {
  const line = DIRECTIONS.find((points) => points.includes(from) && points.indexOf(to) > points.indexOf(from));
  return line?.slice(line.indexOf(from) + 1, line.indexOf(to));
}

/** The moves along the lines that pass `skipped` points, listed by where they start. */
function movesSkipping(skipped: 0 | 1): Move[][] {
  return POINTS.map((start) =>
    DIRECTIONS.flatMap((line) => {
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

/** A king's moves beyond a step, listed by where they start, each with the points that must be empty. */
const SLIDES = POINTS.map((start) =>
  POINTS.flatMap((end) => {
    const passed = pointsBetween(start, end) ?? [];
    const move: Move = Object.freeze({
      path: Object.freeze([start, end]),
      from: setOf(start),
      to: setOf(end),
      captured: 0,
    });
    return passed.length > 0 ? [{ move, way: setOf(...passed, end) }] : [];
  }),
);

/** The step or single jump that joins two points, whatever stands on the board. */
export function moveBetween(from: Point, to: Point): Move | undefined {
  return [...STEPS.flat(), ...JUMPS.flat()].find(({ path }) => path[0] === from && path[1] === to);
}

/** A slide is a king's move past one empty point or more. A chain counts as a jump. */
export function kindOf({ path: [from, to], captured }: Move): 'step' | 'slide' | 'jump' {
  if (captured) return 'jump';
  return from && to && pointsBetween(from, to)?.length ? 'slide' : 'step';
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

/** The same in `promotion`, where the mover's `kings` also slide. */
export function movesWithKings(mine: PointSet, theirs: PointSet, kings: PointSet): Move[] {
  const moves = movesFor(mine, theirs, 'simple');
  for (let rest = mine & kings; rest !== 0; rest &= rest - 1) {
    for (const { move, way } of SLIDES[31 - Math.clz32(rest & -rest)] ?? []) {
      if (!(way & (mine | theirs))) moves.push(move);
    }
  }
  return moves;
}

/** The turns open in a position, whatever the draw rules say. */
export function movesIn(position: Position, variant: Variant): Move[] {
  const mine = position[position.turn];
  const theirs = position[opponentOf(position.turn)];
  return position.kings ? movesWithKings(mine, theirs, position.kings) : movesFor(mine, theirs, variant);
}

/** The mover's pieces after a move. */
export function moved(mine: PointSet, move: Move): PointSet {
  return (mine & ~move.from) | move.to;
}

/** Both sides' kings after a move by the side whose far `corners` these are. */
export function kingsAfter(kings: PointSet, move: Move, corners: PointSet): PointSet {
  return (kings & ~(move.from | move.captured)) | (kings & move.from ? move.to : move.to & corners);
}

/** Whether a legal move makes a new king. */
export function promotes({ kings, turn }: Position, move: Move): boolean {
  return kings !== undefined && !(kings & move.from) && (move.to & FAR_CORNERS[turn]) !== 0;
}

/** The position after a legal move. */
export function positionAfter({ white, black, turn, kings }: Position, move: Move): Position {
  const next: Position =
    turn === 'white'
      ? { white: moved(white, move), black: black & ~move.captured, turn: 'black' }
      : { white: white & ~move.captured, black: moved(black, move), turn: 'white' };
  return kings === undefined ? next : { ...next, kings: kingsAfter(kings, move, FAR_CORNERS[turn]) };
}
