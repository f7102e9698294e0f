import type { Coordinates } from '../../games/psynthesis/index.js';
import type { Point } from '../collage.js';

/** Where a board lies in a picture. */
export interface Grid {
  readonly size: number;
  readonly centre: Point;
  /** From one cell's centre to its neighbour's. */
  readonly pitch: number;
}

const LINE_SPACING = Math.sqrt(3) / 2;

export const SUN_RADIUS = 25;
/** From the board's centre to the sun's. */
export const ORBIT = 264;
const REACH = Math.ceil(ORBIT * LINE_SPACING + SUN_RADIUS);

// A picture any taller than this does not fit on a phone together with its controls.
export const WIDTH = 640;
export const BOARD_TOP = 110;
export const HEIGHT = BOARD_TOP + 2 * REACH + 2;
export const MARGIN = 8;

/** Every size of board fills the sun's path. */
export function gridOf(size: number): Grid {
  const pitch = Math.floor((ORBIT - SUN_RADIUS - 1) / (size + 0.5));
  return { size, pitch, centre: { x: WIDTH / 2, y: BOARD_TOP + REACH } };
}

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
