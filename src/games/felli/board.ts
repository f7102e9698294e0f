/** The 13 points, row by row from White's side. */
export const POINTS = ['a1', 'c1', 'e1', 'b2', 'c2', 'd2', 'c3', 'b4', 'c4', 'd4', 'a5', 'c5', 'e5'] as const;
/** The name of a point. */
export type Point = (typeof POINTS)[number];

/** The 7 lines along which pieces step and jump. */
export const LINES: readonly (readonly Point[])[] = [
  ['a1', 'c1', 'e1'],
  ['b2', 'c2', 'd2'],
  ['b4', 'c4', 'd4'],
  ['a5', 'c5', 'e5'],
  ['c1', 'c2', 'c3', 'c4', 'c5'],
  ['a1', 'b2', 'c3', 'd4', 'e5'],
  ['e1', 'd2', 'c3', 'b4', 'a5'],
];

/** The two sides. White starts on rows 1 and 2. */
export const SIDES = ['white', 'black'] as const;
/** One of the {@link SIDES}. */
export type Side = (typeof SIDES)[number];

/** How many pieces each side starts with. */
export const PIECES_A_SIDE = 6;

/** A set of points, with bit `n` for `POINTS[n]`. Read it with {@link pointsOf}. */
export type PointSet = number;
export const ALL_POINTS: PointSet = (1 << POINTS.length) - 1;

/** Where the pieces stand, and who moves next. */
export interface Position {
  readonly white: PointSet;
  readonly black: PointSet;
  readonly turn: Side;
  /** Which pieces, of either side, are kings. Only positions of `promotion` have it, and they all do. */
  readonly kings?: PointSet | undefined;
}

export function isPoint(text: string): text is Point {
  return POINTS.some((point) => point === text);
}

/** The set of these points. */
export function setOf(...points: readonly Point[]): PointSet {
  return points.reduce((set, point) => set | (1 << POINTS.indexOf(point)), 0);
}

/** Where each side's pieces become kings, in `promotion`. */
export const FAR_CORNERS: Readonly<Record<Side, PointSet>> = { white: setOf('a5', 'e5'), black: setOf('a1', 'e1') };

/** The points of a set, sorted by name. */
export function pointsOf(set: PointSet): Point[] {
  return POINTS.filter((_, index) => set & (1 << index)).sort();
}

/** How many points a set holds. */
export function sizeOf(set: PointSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** The other side. */
export function opponentOf(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** Whose piece stands on a point, if any does. */
export function pieceAt(position: Position, point: Point): Side | undefined {
  return SIDES.find((side) => position[side] & setOf(point));
}

/** Whether a king, of either side, stands on a point. */
export function isKing({ kings = 0 }: Position, point: Point): boolean {
  return (kings & setOf(point)) !== 0;
}

/** The kings go above the bits of the pieces and the turn, where shifts do not reach. */
const KINGS_IN_A_KEY = 2 ** (2 * POINTS.length + 1);

/** A number that is the same just for the same position with the same side to move. Stored games hold these. */
export function positionKey({ white, black, turn, kings = 0 }: Position): number {
  return kings * KINGS_IN_A_KEY + ((((white << POINTS.length) | black) << 1) | (turn === 'white' ? 0 : 1));
}

/** Undoes {@link positionKey}, for a position with no kings. */
export function positionOfKey(key: number): Position {
  return { white: key >> (POINTS.length + 1), black: (key >> 1) & ALL_POINTS, turn: key & 1 ? 'black' : 'white' };
}
