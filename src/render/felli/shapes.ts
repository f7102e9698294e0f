import type { Point, Side } from '../../games/felli/index.js';
import type { Pen } from '../canvas.js';
import { ORIGIN, type Point as Spot } from '../collage.js';
import { write as writeStyled } from '../lettering.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';

export const WIDTH = 516;
export const HEIGHT = 476;
export const PIECE_RADIUS = 34;

const COLUMN = 101;
const ROW = 92;

export { ORIGIN, type Spot };

export const PIECE_COLOURS: Record<Side, { readonly face: string; readonly rim: string; readonly ink: string }> = {
  white: { face: '#fffaf0', rim: '#8a6a45', ink: '#2a2118' },
  black: { face: '#161b26', rim: '#8fa3c4', ink: '#f5f1e8' },
};

export function spotOf(point: Point): Spot {
  return {
    x: WIDTH / 2 + ('abcde'.indexOf(point.charAt(0)) - 2) * COLUMN,
    y: HEIGHT / 2 + (3 - Number(point[1])) * ROW,
  };
}

/** White's pieces are round, and Black's are the eight-pointed stars of Moroccan tiles. */
export function tracePiece(pen: Pen, side: Side, { x, y }: Spot, radius: number): void {
  if (side === 'white') {
    traceCircle(pen, { x, y }, radius);
    return;
  }
  const corners = Array.from({ length: 16 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 8, radius * (corner % 2 === 0 ? 1.12 : 0.88)];
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
  traceLine(pen, corners);
  pen.closePath();
}

export function drawPiece(pen: Pen, side: Side, spot: Spot, radius: number): void {
  tracePiece(pen, side, spot, radius);
  fill(pen, PIECE_COLOURS[side].face);
  stroke(pen, PIECE_COLOURS[side].rim, 2.5);
}

/** Writes in heavy type, centred on a spot. */
export function write(pen: Pen, text: string, spot: Spot, size: number, color: string): void {
  writeStyled(pen, text, spot, { size, color, weight: 'black' });
}
