import type { Tile } from '../../games/hangman/word.js';
import { font, type Pen } from '../canvas.js';
import { PALETTE } from '../palette.js';
import { fill, stroke, traceCircle } from '../trace.js';
import type { Part } from './gallows.js';

export const GALLOWS_SIZE = 100;
export const TILE_ASPECT = 1.25;
const WOOD = '#c99a62';

const TILE_COLOURS: Readonly<Record<Tile['state'], string>> = {
  hidden: PALETTE.muted,
  partial: PALETTE.gold,
  found: PALETTE.text,
  given: PALETTE.muted,
  revealed: PALETTE.bad,
};

type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

const GROUND: Segment = [3, 97, 76, 97];

const FRAME: Partial<Record<Part, readonly Segment[]>> = {
  foot: [[14, 97, 14, 55]],
  post: [[14, 55, 14, 4]],
  beam: [
    [14, 4, 58, 4],
    [14, 22, 32, 4],
  ],
  rope: [[58, 4, 58, 18]],
};

const FIGURE: Partial<Record<Part, readonly Segment[]>> = {
  body: [[58, 41, 58, 66]],
  'left arm': [[58, 47, 44, 59]],
  'right arm': [[58, 47, 72, 59]],
  'left leg': [[58, 66, 47, 85]],
  'right leg': [[58, 66, 69, 85]],
};

function traceSegments(pen: Pen, segments: readonly Segment[]): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of segments) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
}

export function drawGallows(pen: Pen, x: number, y: number, parts: readonly Part[]): void {
  const segmentsOf = (shape: typeof FRAME): Segment[] => parts.flatMap((part) => shape[part] ?? []);
  pen.save();
  pen.translate(x, y);
  traceSegments(pen, [GROUND, ...segmentsOf(FRAME)]);
  stroke(pen, WOOD, 6);
  traceSegments(pen, segmentsOf(FIGURE));
  if (parts.includes('head')) {
    pen.moveTo(68, 30);
    pen.arc(58, 30, 10, 0, 2 * Math.PI);
  }
  stroke(pen, parts.includes('right leg') ? PALETTE.bad : PALETTE.text, 4.5);
  pen.restore();
}

/** A lost life is an outline, so it differs by more than colour. */
export function drawHeart(pen: Pen, x: number, y: number, size: number, isFull: boolean): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 30, size / 30);
  pen.beginPath();
  pen.moveTo(15, 27);
  pen.bezierCurveTo(-10, 10, 7, -5, 15, 8);
  pen.bezierCurveTo(23, -5, 40, 10, 15, 27);
  if (isFull) fill(pen, PALETTE.bad);
  else stroke(pen, PALETTE.line, 2.5);
  pen.restore();
}

export function drawTile(pen: Pen, { shown, state }: Tile, x: number, y: number, width: number): void {
  const height = width * TILE_ASPECT;
  if (state !== 'given') {
    pen.beginPath();
    pen.roundRect(x + 1.5, y + 2, width - 3, height - 4, width / 7);
    fill(pen, PALETTE.background);
  }
  if (state === 'hidden') {
    traceCircle(pen, { x: x + width / 2, y: y + height * 0.66 }, width / 11);
    fill(pen, TILE_COLOURS.hidden);
  } else {
    pen.fillStyle = TILE_COLOURS[state];
    pen.font = font(Math.round(width * 0.88), 'black');
    pen.textAlign = 'center';
    // A tile needs no brackets to hold its letters together.
    pen.fillText(state === 'partial' ? shown.slice(1, -1) : shown, x + width / 2, y + height * 0.76, width - 4);
  }
}
