import type { Side } from '../../games/felli/index.js';
import type { Pen } from '../canvas.js';
import { write as writeStyled } from '../lettering.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';
import { CROWN, PIECE_COLOURS, type Spot, starCorners } from './design.js';

export function tracePiece(pen: Pen, side: Side, { x, y }: Spot, radius: number): void {
  if (side === 'white') {
    traceCircle(pen, { x, y }, radius);
    return;
  }
  traceLine(
    pen,
    starCorners(radius).map((corner) => ({ x: x + corner.x, y: y + corner.y })),
  );
  pen.closePath();
}

export function drawPiece(pen: Pen, side: Side, spot: Spot, radius: number): void {
  tracePiece(pen, side, spot, radius);
  fill(pen, PIECE_COLOURS[side].face);
  stroke(pen, PIECE_COLOURS[side].rim, 2.5);
}

/** Crowns the piece at the origin. */
export function drawCrown(pen: Pen): void {
  traceLine(pen, CROWN.corners);
  pen.closePath();
  fill(pen, CROWN.face);
  stroke(pen, CROWN.rim, 3);
}

/** Writes in heavy type, centred on a spot. */
export function write(pen: Pen, text: string, spot: Spot, size: number, color: string): void {
  writeStyled(pen, text, spot, { size, color, weight: 'black' });
}
