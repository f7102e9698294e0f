import type { Coordinates } from '../../games/psynthesis/index.js';
import type { Point } from '../collage.js';

/** Where a board lies in a picture. */
export interface Grid {
  readonly size: number;
  readonly centre: Point;
  /** From one cell's centre to its neighbour's. */
  readonly pitch: number;
}

export const LINE_SPACING = Math.sqrt(3) / 2;

export function centreOf({ size, centre, pitch }: Grid, { column, row }: Coordinates): Point {
  return {
    x: centre.x + pitch * (row - size - (column - size) / 2),
    y: centre.y - pitch * LINE_SPACING * (column - size),
  };
}

/** The angle of one of the sun's directions. Direction 0 is the lower left, and they go clockwise. */
export function angleOf(direction: number): number {
  return ((direction + 2) * Math.PI) / 3;
}

export function towards(from: Point, angle: number, length: number): Point {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}
