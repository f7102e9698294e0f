import type { Piece } from '../../games/psynthesis/index.js';
import type { Pen } from '../canvas.js';
import type { Point } from '../collage.js';
import { write } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';
import { arrowhead, bolt, fir, hexagon, star, sunRays } from './outlines.js';
import { MEADOW, SIDE_COLORS, SUNSHINE } from './theme.js';

const FULL_TURN = 2 * Math.PI;

function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  traceLine(pen, corners);
  pen.closePath();
}

export function traceHexagon(pen: Pen, centre: Point, width: number): void {
  tracePolygon(pen, hexagon(centre, width));
}

/** A shadow leaves a rim of the soil's own colour, which tells the ring. */
export function drawSoil(pen: Pen, centre: Point, width: number, color: string, isShaded = false): void {
  traceHexagon(pen, centre, width);
  fill(pen, color);
  if (!isShaded) return;
  traceHexagon(pen, centre, 0.8 * width);
  fill(pen, MEADOW.shaded);
}

export function tracePanel(pen: Pen, { x, y }: Point, width: number, height: number): void {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, 14);
}

export function drawStar(pen: Pen, centre: Point, radius: number): void {
  tracePolygon(pen, star(centre, radius));
  fill(pen, PALETTE.text);
}

export function drawBolt(pen: Pen, centre: Point, radius: number, color: string = PALETTE.gold): void {
  traceLine(pen, bolt(centre, radius));
  fill(pen, color);
}

/** Marks a tree that the next sunshine will reach. */
export function drawLitBadge(pen: Pen, centre: Point, radius: number): void {
  traceCircle(pen, centre, radius);
  fill(pen, SUNSHINE.badge);
  stroke(pen, SUNSHINE.badgeEdge, 1.5);
  drawBolt(pen, centre, 0.76 * radius, SUNSHINE.badgeBolt);
}

export function drawSun(pen: Pen, centre: Point, radius: number): void {
  tracePolygon(pen, sunRays(centre, radius));
  fill(pen, SUNSHINE.rays);
  traceCircle(pen, centre, 0.64 * radius);
  fill(pen, SUNSHINE.disc);
}

export function drawArrowhead(pen: Pen, tip: Point, angle: number, length: number, color: string): void {
  traceLine(pen, arrowhead(tip, angle, length));
  fill(pen, color);
}

/** Red's trees are round and Blue's are pointed, so that the sides differ by more than colour. */
function drawCrown(pen: Pen, { owner, size }: Piece, centre: Point, radius: number): void {
  if (owner === 'red') traceCircle(pen, centre, radius);
  else traceLine(pen, fir(centre, radius));
  fill(pen, SIDE_COLORS[owner].fill);
  // A seed has no white digit to set it off against a shadow.
  stroke(pen, size === 0 ? '#ffffff' : SIDE_COLORS[owner].edge, Math.max(1.5, radius / 10));
}

function drawSeed(pen: Pen, piece: Piece, { x, y }: Point, radius: number): void {
  for (const side of [-1, 1]) {
    pen.beginPath();
    pen.ellipse(x + side * 0.42 * radius, y - 0.5 * radius, 0.46 * radius, 0.22 * radius, -side * 0.6, 0, FULL_TURN);
    fill(pen, MEADOW.leaf);
    stroke(pen, MEADOW.name, 1);
  }
  drawCrown(pen, piece, { x, y: y + 0.3 * radius }, 0.56 * radius);
}

/** A seed, or a tree with its size on a crown of this radius. */
export function drawPiece(pen: Pen, piece: Piece, centre: Point, radius: number): void {
  if (piece.size === 0) {
    drawSeed(pen, piece, centre, radius);
    return;
  }
  pen.fillStyle = MEADOW.trunk;
  pen.fillRect(centre.x - 0.17 * radius, centre.y, 0.34 * radius, 1.24 * radius);
  drawCrown(pen, piece, centre, radius);
  const label = { x: centre.x, y: centre.y + (piece.owner === 'blue' ? 0.1 * radius : 0) };
  write(pen, String(piece.size), label, { size: Math.round(1.35 * radius), color: '#ffffff', weight: 'black' });
}
