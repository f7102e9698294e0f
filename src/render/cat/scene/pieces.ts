import type { Piece } from '../../../games/cat/index.js';
import { type Brush, box, curve, INK, line, OUTLINE, oval, polygon, type Shape, scatter, TURN } from './brush.js';

/** Fills a box that stands on the origin, with y pointing up. The art reaches into its corners, as the cat can hit those. */
type Painter = (brush: Brush, width: number, height: number) => void;

/** The left edges of equal tiles, each about `size` wide, that fill a width. */
function tiles(width: number, size: number): { lefts: number[]; each: number } {
  const count = Math.max(1, Math.round(width / size));
  return { lefts: Array.from({ length: count }, (_, index) => (index * width) / count), each: width / count };
}

/** A level edge that stops short of each side of a piece by a share of its width. */
interface Edge {
  readonly y: number;
  readonly inset: number;
}

function tapered(brush: Brush, width: number, bottom: Edge, top: Edge): Shape {
  return polygon(
    brush,
    [bottom.inset * width, bottom.y],
    [(1 - bottom.inset) * width, bottom.y],
    [(1 - top.inset) * width, top.y],
    [top.inset * width, top.y],
  );
}

function blossom(brush: Brush, x: number, y: number, radius: number, color: string): void {
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * TURN) / 5;
    oval(brush, x + radius * Math.sin(angle), y + radius * Math.cos(angle), 0.7 * radius).fill(color);
  }
  oval(brush, x, y, 0.55 * radius).fill('#ffd24a');
}

const flowerpot: Painter = (brush, w, h) => {
  box(brush, 0, 0.42 * h, w, 0.58 * h, 0.3 * w).inked('#3f9e58');
  blossom(brush, 0.3 * w, 0.84 * h, 0.1 * w, '#ff8fb1');
  blossom(brush, 0.72 * w, 0.76 * h, 0.1 * w, '#ffffff');
  blossom(brush, 0.38 * w, 0.63 * h, 0.08 * w, '#ff8fb1');
  tapered(brush, w, { y: 0, inset: 0.2 }, { y: 0.4 * h, inset: 0.08 }).inked('#d66b3f');
  box(brush, 0, 0.36 * h, w, 0.14 * h, 0.2).inked('#ec8555');
};

const toadstool: Painter = (brush, w, h) => {
  box(brush, 0.27 * w, 0, 0.46 * w, 0.6 * h, 0.15 * w).inked('#fff1d9');
  curve(
    brush,
    [0, 0.5 * h],
    [-0.08 * w, 1.17 * h, 1.08 * w, 1.17 * h, w, 0.5 * h],
    [0.7 * w, 0.42 * h, 0.3 * w, 0.42 * h, 0, 0.5 * h],
  ).inked('#e8434b');
  oval(brush, 0.27 * w, 0.72 * h, 0.11 * w).fill('#ffffff');
  oval(brush, 0.57 * w, 0.86 * h, 0.08 * w).fill('#ffffff');
  oval(brush, 0.75 * w, 0.64 * h, 0.1 * w).fill('#ffffff');
};

const dustbin: Painter = (brush, w, h) => {
  tapered(brush, w, { y: 0, inset: 0.12 }, { y: 0.88 * h, inset: 0.05 }).inked('#7f9bb0');
  for (const x of [0.3, 0.5, 0.7]) line(brush, [x * w, 0.14 * h], [x * w, 0.72 * h]).stroke('#5c778d', 0.07 * w);
  box(brush, 0, 0.86 * h, w, 0.14 * h, 0.12 * w).inked('#b3c7d6');
  line(brush, [0.38 * w, 0.93 * h], [0.62 * w, 0.93 * h]).stroke(INK, OUTLINE);
};

const crates: Painter = (brush, w, h) => {
  for (const y of [0, h / 2]) {
    box(brush, 0, y, w, h / 2, 0.15).inked('#e0a862');
    box(brush, 0.16 * w, y + 0.08 * h, 0.68 * w, 0.34 * h).fill('#b97f3f');
    line(brush, [0.16 * w, y + 0.08 * h], [0.84 * w, y + 0.42 * h]).stroke('#e0a862', 0.14 * w);
  }
};

const birdhouse: Painter = (brush, w, h) => {
  box(brush, 0.38 * w, 0, 0.24 * w, 0.6 * h).inked('#a9713c');
  box(brush, 0.1 * w, 0.52 * h, 0.8 * w, 0.4 * h, 0.15).inked('#58b7d6');
  tapered(brush, w, { y: 0.88 * h, inset: 0 }, { y: h, inset: 0.1 }).inked('#e8434b');
  box(brush, 0, 0.5 * h, w, 0.045 * h, 0.15).inked('#e0a862');
  oval(brush, 0.5 * w, 0.72 * h, 0.22 * w).fill(INK);
  oval(brush, 0.48 * w, 0.7 * h, 0.15 * w).fill('#ffd24a');
  oval(brush, 0.44 * w, 0.715 * h, 0.03 * w).fill(INK);
  polygon(brush, [0.36 * w, 0.715 * h], [0.22 * w, 0.695 * h], [0.36 * w, 0.675 * h]).fill('#f9803c');
};

const hedge: Painter = (brush, w, h) => {
  box(brush, 0, 0, w, h, 0.9).inked('#2f8f52');
  const [columns, rows] = [tiles(w - 0.8, 1.9), tiles(h - 0.8, 1.7)];
  for (const [column, left] of columns.lefts.entries()) {
    for (const [row, bottom] of rows.lefts.entries()) {
      const chance = scatter(column, row);
      const [x, y] = [0.4 + left + columns.each * (0.35 + 0.3 * chance), 0.4 + bottom + rows.each / 2];
      if (chance > 0.75) blossom(brush, x, y, 0.26, '#ffffff');
      else oval(brush, x, y, 0.5, 0.3, chance * 3).fill('#4fb56b');
    }
  }
};

const fence: Painter = (brush, w, h) => {
  for (const y of [0.2, 0.62]) box(brush, 0, y * h, w, Math.min(0.7, 0.16 * h)).inked('#d8c6a8');
  const { lefts, each } = tiles(w + 0.4, 1.6);
  for (const left of lefts) box(brush, left, 0, Math.max(0.1, each - 0.4), h, 0.45).inked('#fff6e3');
};

const wall: Painter = (brush, w, h) => {
  box(brush, 0, 0, w, h).inked('#c65d47');
  const [columns, rows] = [tiles(w, 2.2), tiles(h - 0.7, 1.1)];
  for (const [row, y] of rows.lefts.entries()) {
    for (const [column, left] of columns.lefts.entries()) {
      const x = left + (row % 2 ? 0.36 : 0.1) * columns.each;
      const color = scatter(column, row) > 0.5 ? '#e08466' : '#ab4a3a';
      box(brush, x, y + 0.22, 0.54 * columns.each, 0.6 * rows.each, 0.12).fill(color);
    }
  }
  box(brush, 0, h - 0.7, w, 0.7, 0.1).inked('#ecdfc8');
};

const pool: Painter = (brush, w, h) => {
  box(brush, 0, 0, w, h, 0.6).inked('#4cc3f0');
  for (const left of tiles(w - 1, 2).lefts) oval(brush, left + 1.1, 0.78 * h, 0.45, 0.1).fill('#ffffff');
  box(brush, 0, 0, w, 0.55 * h, 0.5).inked('#ff8fb1');
  for (const left of tiles(w - 1, 1.5).lefts) oval(brush, left + 1, 0.28 * h, 0.22).fill('#ffffff');
};

export const PAINTERS: Readonly<Record<Piece['kind'], Painter>> = {
  flowerpot,
  toadstool,
  dustbin,
  crates,
  birdhouse,
  hedge,
  fence,
  wall,
  pool,
};
