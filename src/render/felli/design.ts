// The measures and colours that the picture and the page in the browser share, so it imports nothing that runs.
import type { Point, Side } from '../../games/felli/board.js';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const WIDTH = 516;
export const HEIGHT = 476;
export const PIECE_RADIUS = 34;
export const HOLE_RADIUS = 23;

const COLUMN = 101;
const ROW = 92;

export const TILE = '#23707a';
export const TILE_EDGE = '#174e58';
export const GROOVE = '#a9d6d2';
export const TAKEN = '#6b2a32';

export const PIECE_COLOURS: Record<Side, { readonly face: string; readonly rim: string; readonly ink: string }> = {
  white: { face: '#fffaf0', rim: '#8a6a45', ink: '#2a2118' },
  black: { face: '#161b26', rim: '#8fa3c4', ink: '#f5f1e8' },
};

/** A king's crown, about the centre of its piece. It stands out above the piece, so the outline alone tells a king. */
export const CROWN = {
  corners: [
    { x: -21, y: -9 },
    { x: -30, y: -42 },
    { x: -13, y: -29 },
    { x: 0, y: -48 },
    { x: 13, y: -29 },
    { x: 30, y: -42 },
    { x: 21, y: -9 },
  ],
  face: '#ffb81f',
  rim: '#2a1a00',
  /** How far down the point's name moves to make room. */
  nameShift: 8,
} as const;

export function spotOf(point: Point): Spot {
  return {
    x: WIDTH / 2 + ('abcde'.indexOf(point.charAt(0)) - 2) * COLUMN,
    y: HEIGHT / 2 + (3 - Number(point[1])) * ROW,
  };
}

/** The outline of Black's piece about its centre: the eight-pointed star of Moroccan tiles. White's is a circle. */
export function starCorners(radius: number): Spot[] {
  return Array.from({ length: 16 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 8, radius * (corner % 2 === 0 ? 1.12 : 0.88)];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
}
