// The help page. Its picture has three strips, for sunlight, planting and growing.
import type { Piece } from '../../games/psynthesis/index.js';
import { words } from '../../games/psynthesis/words.js';
import type { Language } from '../../games/words.js';
import { drawPng, FLAT, type Pen, type Picture } from '../canvas.js';
import type { Point } from '../collage.js';
import { write } from '../lettering.js';
import { ACCENT, embedMessage, type Illustrated } from '../message.js';
import { PALETTE } from '../palette.js';
import { fill, stroke, traceLine } from '../trace.js';
import { drawArrowhead, drawBolt, drawPiece, drawSoil, drawStar, drawSun, tracePanel } from './shapes.js';
import { MEADOW, ringColor } from './theme.js';

const WIDTH = 640;
const STRIP = 204;
const CELL = 80;
const CELL_LINE = 104;
const CAPTION_LINE = 174;

const red = (size: number): Piece => ({ owner: 'red', size });
const blue = (size: number): Piece => ({ owner: 'blue', size });

function drawCell(pen: Pen, x: number, piece?: Piece, shaded = false): void {
  drawSoil(pen, { x, y: CELL_LINE }, CELL - 3, ringColor(1, 3), shaded);
  if (piece) drawPiece(pen, piece, { x, y: CELL_LINE - 1 }, piece.size === 0 ? 26 : 17 + 3 * piece.size);
}

function drawEnergy(pen: Pen, amount: string, { x, y }: Point): void {
  write(pen, amount, { x: x + 5, y }, { size: 25, color: PALETTE.gold, align: 'right', weight: 'black' });
  drawBolt(pen, { x: x + 16, y }, 12);
}

function caption(pen: Pen, text: string, x: number): void {
  write(pen, text, { x, y: CAPTION_LINE }, { size: 21, color: PALETTE.muted, room: 224 });
}

function drawArrow(pen: Pen, from: number, to: number, color: string): void {
  traceLine(pen, [
    { x: from, y: CELL_LINE },
    { x: to - 10, y: CELL_LINE },
  ]);
  stroke(pen, color, 4);
  drawArrowhead(pen, { x: to, y: CELL_LINE }, 0, 15, color);
}

function drawSunlight(pen: Pen, t: Language): void {
  drawSun(pen, { x: 70, y: CELL_LINE }, 36);
  const pieces = [red(2), undefined, blue(1), undefined, undefined, blue(3)];
  for (const [index, piece] of pieces.entries()) drawCell(pen, 170 + CELL * index, piece, index >= 1 && index <= 3);
  drawEnergy(pen, '+2', { x: 170, y: CAPTION_LINE });
  caption(pen, t(words.lesson.inShadow), 330);
  drawEnergy(pen, '+3', { x: 570, y: CAPTION_LINE });
}

function drawPlanting(pen: Pen, t: Language): void {
  for (const [start, size] of [
    [80, 1],
    [400, 2],
  ] as const) {
    for (let step = 0; step <= size; step++) {
      drawCell(pen, start + CELL * step, step === 0 ? red(size) : step === size ? red(0) : undefined);
    }
    drawArrow(pen, start + 28, start + CELL * size - 20, MEADOW.name);
    caption(pen, size === 1 ? t(words.lesson.oneAway) : t(words.lesson.twoAway), start + (CELL * size) / 2);
  }
  drawEnergy(pen, '–1', { x: 280, y: CELL_LINE });
}

function drawGrowing(pen: Pen): void {
  for (let size = 0; size <= 3; size++) {
    const x = 64 + 129 * size;
    drawCell(pen, x, red(size));
    drawArrow(pen, x + 46, x + 84, PALETTE.text);
    drawEnergy(pen, `–${size + 1}`, { x: x + 64, y: CAPTION_LINE });
  }
  drawStar(pen, { x: 580, y: CELL_LINE + 2 }, 44);
  write(pen, '20', { x: 580, y: CELL_LINE + 4 }, { size: 25, color: PALETTE.background, weight: 'black' });
}

const STRIPS = [
  { title: words.lesson.sunlight, draw: drawSunlight },
  { title: words.lesson.planting, draw: drawPlanting },
  { title: words.lesson.growing, draw: drawGrowing },
];

function drawLesson(pen: Pen, t: Language): void {
  pen.fillStyle = PALETTE.background;
  pen.fillRect(0, 0, WIDTH, STRIPS.length * STRIP + 8);
  for (const { title, draw } of STRIPS) {
    tracePanel(pen, { x: WIDTH / 2, y: STRIP / 2 + 4 }, WIDTH - 16, STRIP - 8);
    fill(pen, PALETTE.panel);
    write(pen, t(title), { x: WIDTH / 2, y: 34 }, { size: 26, color: PALETTE.text, weight: 'black', room: WIDTH - 40 });
    draw(pen, t);
    pen.translate(0, STRIP);
  }
}

const drawnByLanguage = new Map<string, Buffer>();

export async function lessonPicture(t: Language): Promise<Picture> {
  const data =
    drawnByLanguage.get(t.tag) ?? (await drawPng(WIDTH, STRIPS.length * STRIP + 8, (pen) => drawLesson(pen, t), FLAT));
  drawnByLanguage.set(t.tag, data);
  return { name: 'psynthesis.png', data, alt: t(words.lesson.alt) };
}

export function lesson(t: Language): Illustrated {
  const embed = { title: t(words.title), color: ACCENT.playing, description: t(words.lesson.howToPlay) };
  return { draw: () => lessonPicture(t), message: (picture) => embedMessage(embed, picture) };
}
