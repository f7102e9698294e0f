// The pictures' board, with a smaller sun on a closer path, which leaves more of a phone to the cells.
import { type Cell, coordinatesOf } from '../../../src/games/psynthesis/board.js';
import type { Point } from '../../../src/render/collage.js';
import { centreOf, gridOf } from '../../../src/render/psynthesis/geometry.js';
import { ORIGIN } from '../../../src/render/psynthesis/outlines.js';

export const SUN_RADIUS = 20;
export const ORBIT = 258;
/** The same two figures stand in stage.css. */
export const FRAME = { width: 560, height: 492 } as const;

/** From the middle of the board. */
export function placeOf(size: number, cell: Cell): Point {
  return centreOf({ ...gridOf(size), centre: ORIGIN }, coordinatesOf(cell));
}
