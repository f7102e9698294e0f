import { POINTS, type Point } from '../../../src/games/felli/board.js';
import { HEIGHT, type Spot, spotOf, WIDTH } from '../../../src/render/felli/design.js';

/** The pictures' board about its centre, drawn out to fill a tall screen, with the viewer's side at the bottom. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** 1 with White at the bottom, and -1 with Black. */
  readonly facing: 1 | -1;
  at(point: Point): Spot;
}

const TALLEST = 1.5 * WIDTH;
const RIM = spotOf('a5').y;

/** `shape` is the height of the room that there is, over its width. */
export function geometryOf(shape: number, facing: 1 | -1): Geometry {
  const height = Math.round(Math.min(Math.max(WIDTH * shape, HEIGHT), TALLEST));
  const stretch = (height - 2 * RIM) / (HEIGHT - 2 * RIM);
  function at(point: Point): Spot {
    const { x, y } = spotOf(point);
    return { x: facing * (x - WIDTH / 2), y: facing * stretch * (y - HEIGHT / 2) };
  }
  return { width: WIDTH, height, facing, at };
}

export const distance = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y);

export function nearest({ at }: Geometry, spot: Spot, points: readonly Point[] = POINTS): Point | undefined {
  return points.toSorted((one, other) => distance(at(one), spot) - distance(at(other), spot))[0];
}

/** Where an arrow key leads: along the row, or to the nearest point of the next row. */
export function neighbour(geometry: Geometry, from: Point, direction: Spot): Point | undefined {
  const start = geometry.at(from);
  const ahead = (point: Point): number => {
    const { x, y } = geometry.at(point);
    return direction.x === 0 || y === start.y ? direction.x * (x - start.x) + direction.y * (y - start.y) : 0;
  };
  const least = Math.min(...POINTS.map(ahead).filter((length) => length > 0));
  const closest = POINTS.filter((point) => ahead(point) === least);
  return nearest(geometry, start, closest);
}
