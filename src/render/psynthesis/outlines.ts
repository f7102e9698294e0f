// The corners and proportions of what stands on a board, for the picture and the page alike.
import type { Piece } from '../../games/psynthesis/game.js';
import type { Point } from '../collage.js';
import { angleOf, towards } from './geometry.js';

/** The page cannot import the one in collage.ts, which loads the canvas. */
export const ORIGIN: Point = { x: 0, y: 0 };

/** Between two cells. */
export const GAP = 3;
/** How far below its centre, in pitches, a cell that is taken has its name. */
export const NAME_DROP = 0.28;

/** A shape with `corners` corners, the first at the top, whose distances from the centre take turns among `radii`. */
function rosette(centre: Point, corners: number, radii: readonly number[]): Point[] {
  return Array.from({ length: corners }, (_, index) =>
    towards(centre, 2 * Math.PI * (index / corners - 0.25), radii[index % radii.length] ?? 0),
  );
}

export const hexagon = (centre: Point, width: number): Point[] => rosette(centre, 6, [width / Math.sqrt(3)]);
export const star = (centre: Point, radius: number): Point[] => rosette(centre, 10, [radius, 0.48 * radius]);
export const sunRays = (centre: Point, radius: number): Point[] => rosette(centre, 24, [radius, 0.72 * radius]);

const BOLT = [
  [0.3, -1],
  [-0.62, 0.16],
  [-0.08, 0.16],
  [-0.3, 1],
  [0.62, -0.2],
  [0.08, -0.2],
] as const;

export function bolt({ x, y }: Point, radius: number): Point[] {
  return BOLT.map(([across, down]) => ({ x: x + across * radius, y: y + down * radius }));
}

/** The right half of a fir, from its tip down. */
const FIR = [
  [0, -1.3],
  [0.72, -0.28],
  [0.52, -0.28],
  [1.12, 0.82],
] as const;

export function fir(centre: Point, radius: number): Point[] {
  const half = (side: number): Point[] =>
    FIR.map(([x, y]) => ({ x: centre.x + side * x * radius, y: centre.y + y * radius }));
  return [...half(1), ...half(-1).reverse()];
}

export function tick({ x, y }: Point, radius: number): Point[] {
  const unit = radius / 2;
  return [
    { x: x - unit, y },
    { x: x - 0.25 * unit, y: y + 0.8 * unit },
    { x: x + unit, y: y - 0.7 * unit },
  ];
}

export function arrowhead(tip: Point, angle: number, length: number): Point[] {
  return [tip, towards(tip, angle + 2.65, length), towards(tip, angle - 2.65, length)];
}

/** A wedge that leads from a tree into the shadow that it casts, round its cell's centre. */
export function cast(pitch: number, sun: number): Point[] {
  const corner = (side: number): Point => towards(ORIGIN, angleOf(sun + 3 + side / 2), (pitch - GAP) / Math.sqrt(3));
  return [towards(ORIGIN, angleOf(sun), 0.12 * pitch), corner(1), corner(-1)];
}

/** Where a piece's crown is, from its cell's centre, in a game of this size. */
export function crownOf(piece: Piece, size: number, pitch: number): { centre: Point; radius: number } {
  const radius = pitch * (piece.size === 0 ? 0.25 : 0.19 + (0.09 * piece.size) / size);
  return { centre: { x: 0, y: (piece.size === 0 ? 0.12 : 0.07) * pitch - radius }, radius };
}

/** A badge in a cell's upper left (-1) or upper right (1) corner. */
export function badgeOf(pitch: number, side: -1 | 1): { centre: Point; radius: number } {
  return { centre: { x: side * 0.34 * pitch, y: -0.24 * pitch }, radius: Math.min(15, 0.125 * pitch) };
}
