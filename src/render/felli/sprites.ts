import { LINES, type Point, type Side } from '../../games/felli/index.js';
import { font, type Pen } from '../canvas.js';
import { type Backdrop, ORIGIN, type Sprite } from '../collage.js';
import { PALETTE } from '../palette.js';
import { fill, stroke, traceCircle, traceLine } from '../trace.js';
import {
  CROWN,
  GROOVE,
  HEIGHT,
  HOLE_RADIUS,
  PIECE_COLOURS,
  PIECE_RADIUS,
  type Spot,
  spotOf,
  TAKEN,
  TILE,
  TILE_EDGE,
  WIDTH,
} from './design.js';
import { drawCrown, drawPiece, tracePiece, write } from './shapes.js';

const NAME_SIZE = 25;
const STATUS_WIDTH = 112;

function sprite(key: readonly unknown[], across: number, down: number, draw: (pen: Pen) => void): Sprite {
  return { key: key.join(), reach: { x: across, y: down }, draw };
}

export const BOARD: Backdrop = {
  key: 'felli',
  width: WIDTH,
  height: HEIGHT,
  scale: 1,
  isFlat: true,
  draw(pen) {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    traceLine(pen, (['a1', 'e1', 'a5', 'e5'] as const).map(spotOf));
    pen.closePath();
    stroke(pen, TILE_EDGE, 94);
    stroke(pen, TILE, 86);
    fill(pen, TILE);
    for (const line of LINES) {
      traceLine(pen, line.map(spotOf));
      stroke(pen, GROOVE, 4);
    }
  },
};

/** One hop of a move, about its midpoint. The last has a head, which stops `gap` short of where it lands. */
export function hop(end: Spot, colour: string, gap: number | undefined): Sprite {
  return sprite(['hop', end.x, end.y, colour, gap], Math.abs(end.x) + 16, Math.abs(end.y) + 16, (pen) => {
    const half = Math.hypot(end.x, end.y);
    const tip = half - (gap ?? 0);
    pen.rotate(Math.atan2(end.y, end.x));
    traceLine(
      pen,
      [-half, tip - 16].map((x) => ({ x, y: 0 })),
    );
    stroke(pen, colour, 10);
    if (gap === undefined) return;
    traceLine(pen, [{ x: tip - 2, y: 0 }, ...[15, -15].map((y) => ({ x: tip - 22, y }))]);
    fill(pen, colour);
  });
}

export function hole(point: Point, ring: string | undefined): Sprite {
  return sprite(['hole', point, ring], 27, 27, (pen) => {
    traceCircle(pen, ORIGIN, HOLE_RADIUS);
    fill(pen, TILE_EDGE);
    stroke(pen, ring ?? GROOVE, ring ? 5 : 2);
    write(pen, point, ORIGIN, NAME_SIZE - 2, PALETTE.text);
  });
}

export function piece(side: Side, point: Point, halo: string | undefined, isKing: boolean): Sprite {
  return sprite(['piece', side, point, halo, isKing], 46, isKing ? 52 : 46, (pen) => {
    if (halo) {
      tracePiece(pen, side, ORIGIN, PIECE_RADIUS + 6);
      fill(pen, halo);
    }
    drawPiece(pen, side, ORIGIN, PIECE_RADIUS);
    if (isKing) drawCrown(pen);
    write(pen, point, { x: 0, y: isKing ? CROWN.nameShift : 0 }, NAME_SIZE, PIECE_COLOURS[side].ink);
  });
}

/** The shape of a piece that has just been taken, with a cross on its shoulder. */
export function takenPiece(side: Side, point: Point): Sprite {
  return sprite(['taken', side, point], 38, 38, (pen) => {
    tracePiece(pen, side, ORIGIN, PIECE_RADIUS - 6);
    fill(pen, TAKEN);
    stroke(pen, PALETTE.bad, 3);
    write(pen, point, ORIGIN, NAME_SIZE - 2, PALETTE.text);
    pen.translate(24, -22);
    traceCircle(pen, ORIGIN, 13);
    fill(pen, PALETTE.bad);
    for (const slope of [1, -1]) {
      traceLine(
        pen,
        [-5, 5].map((x) => ({ x, y: x * slope })),
      );
      stroke(pen, PALETTE.background, 4);
    }
  });
}

/** The largest size up to `size` at which a line fits the plaque. */
function fitting(pen: Pen, line: string, size: number): number {
  pen.font = font(size, 'black');
  return size * Math.min(1, STATUS_WIDTH / pen.measureText(line).width);
}

/** Whose turn it is or, on a plaque, the result. */
export function status(headline: string, isOver: boolean): Sprite {
  return sprite(['status', headline, isOver], 62, 42, (pen) => {
    if (isOver) {
      pen.beginPath();
      pen.roundRect(-62, -42, 124, 84, 16);
      fill(pen, PALETTE.gold);
    }
    const [subject = '', rest = ''] = headline.split('\n');
    const ink = isOver ? PALETTE.background : PALETTE.text;
    write(pen, subject, { x: 0, y: rest ? -16 : 0 }, fitting(pen, subject, 33), ink);
    write(pen, rest, { x: 0, y: 18 }, fitting(pen, rest, isOver ? 30 : 25), isOver ? ink : PALETTE.gold);
  });
}

export function pieceCount(side: Side, count: number): Sprite {
  return sprite(['count', side, count], 40, 21, (pen) => {
    drawPiece(pen, side, { x: -14, y: 0 }, 16);
    write(pen, String(count), { x: 26, y: 0 }, 33, PALETTE.text);
  });
}
