import type { Point, Side } from '../../games/felli/index.js';
import { font, type Pen } from '../canvas.js';
import type { Point as Spot } from '../collage.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';

export const WIDTH = 516;
export const HEIGHT = 476;
export const PIECE_RADIUS = 34;

const COLUMN = 101;
const ROW = 92;

export type { Spot };

export const ORIGIN: Spot = { x: 0, y: 0 };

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

/** Writes centred on a spot. */
export function write(pen: Pen, text: string, { x, y }: Spot, size: number, colour: string): void {
  pen.font = font(size, 'black');
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.35);
}
