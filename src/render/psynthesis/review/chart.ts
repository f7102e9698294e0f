// Both sides' prospects over a game: as a picture, and as a table for the text style.
import { COLORS, type Color, type Game } from '../../../games/psynthesis/index.js';
import type { Prospects, Review } from '../../../games/psynthesis/review/review.js';
import { words } from '../../../games/psynthesis/words.js';
import type { Language } from '../../../games/words.js';
import { drawPng, FLAT, type Pen, type Picture } from '../../canvas.js';
import type { Point } from '../../collage.js';
import { type TextStyle, write } from '../../lettering.js';
import { PALETTE } from '../../palette.js';
import { codeBlock } from '../../text.js';
import { fill, stroke, traceCircle, traceLine } from '../../trace.js';
import { SIDE_COLORS } from '../theme.js';

const WIDTH = 640;
const HEIGHT = 440;
const PLOT = { left: 66, right: WIDTH - 72, top: 104, bottom: HEIGHT - 76 };
const AXIS: TextStyle = { size: 24, color: PALETTE.muted };
/** Blue's line is dashed, so that the sides differ by more than colour. */
const DASHES: Record<Color, number[]> = { red: [], blue: [9, 10] };
const MARK_RADIUS = 17;
const MOST_ROWS = 9;

type Plotter = (moment: number, points: number) => Point;

/** The rounds that are complete at each moment of the chart, where one has just ended, thinned out to `most`. */
function roundEnds({ history }: Review, most: number): { moment: number; round: number }[] {
  const endsRound = (before: Game, after: Game): boolean => after.round > before.round;
  const ends = history.flatMap(({ before, after }, index) =>
    endsRound(before, after) ? { moment: index + 1, round: after.round } : [],
  );
  const stride = [1, 2, 3].find((each) => ends.length <= each * most) ?? 6;
  return ends.filter(({ round }) => round % stride === 0);
}

/** Round numbers that enclose all prospects. */
function gridValues(prospects: readonly Prospects[]): number[] {
  const values = prospects.flatMap(({ red, blue }) => [red, blue]);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [5, 10, 20, 50].find((each) => most - least <= 5 * each) ?? 100;
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

const sideStyle = (color: Color): TextStyle => ({ size: 26, color: SIDE_COLORS[color].bright, align: 'left' });

function drawLine(pen: Pen, color: Color, points: readonly Point[]): void {
  pen.setLineDash(DASHES[color]);
  traceLine(pen, points);
  stroke(pen, SIDE_COLORS[color].bright, 5);
  pen.setLineDash([]);
}

function drawFrame(pen: Pen, review: Review, values: readonly number[], plot: Plotter, t: Language): void {
  pen.fillStyle = PALETTE.background;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write(pen, t(words.review.chart.title), { x: WIDTH / 2, y: 28 }, { size: 28, color: PALETTE.text, room: WIDTH - 24 });
  COLORS.forEach((color, index) => {
    const [x, y] = [WIDTH / 2 - 170 + 190 * index, 66];
    drawLine(pen, color, [
      { x, y },
      { x: x + 48, y },
    ]);
    write(pen, t(words.side[color]), { x: x + 60, y }, { ...sideStyle(color), room: 120 });
  });
  for (const value of values) {
    const { y } = plot(0, value);
    traceLine(pen, [
      { x: PLOT.left, y },
      { x: PLOT.right, y },
    ]);
    stroke(pen, PALETTE.panel, 2);
    write(pen, String(value), { x: PLOT.left - 12, y }, { ...AXIS, align: 'right' });
  }
  const ends = roundEnds(review, 6);
  for (const { moment, round } of ends) write(pen, String(round), { x: plot(moment, 0).x, y: PLOT.bottom + 28 }, AXIS);
  if (ends.length > 0) write(pen, t(words.review.chart.rounds), { x: WIDTH / 2, y: HEIGHT - 20 }, AXIS);
}

/** Each side's last figure, moved apart where the lines end together. */
function drawLastFigures(pen: Pen, last: Prospects, moment: number, plot: Plotter): void {
  const [red, blue] = [plot(moment, last.red).y, plot(moment, last.blue).y];
  const apart = (red <= blue ? 1 : -1) * Math.max(0, 14 - Math.abs(red - blue) / 2);
  const heights = { red: red - apart, blue: blue + apart };
  for (const color of COLORS) {
    const point = { x: PLOT.right + MARK_RADIUS + 3, y: heights[color] };
    write(pen, String(Math.round(last[color])), point, { ...sideStyle(color), weight: 'black' });
  }
}

function drawChart(pen: Pen, review: Review, t: Language): void {
  const { prospects, mistakes } = review;
  const values = gridValues(prospects);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const plot: Plotter = (moment, points) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * moment) / (prospects.length - 1),
    y: PLOT.bottom - ((PLOT.bottom - PLOT.top) * (points - least)) / (most - least),
  });
  drawFrame(pen, review, values, plot, t);
  for (const color of COLORS) {
    const points = prospects.map((each, moment) => plot(moment, each[color]));
    drawLine(pen, color, points);
  }
  const last = prospects.at(-1);
  if (last) drawLastFigures(pen, last, prospects.length - 1, plot);
  // The costliest is drawn last, so that nothing covers it.
  for (const [rank, { index, played }] of [...mistakes.entries()].reverse()) {
    const centre = plot(index + 1, prospects[index + 1]?.[played.before.turn] ?? least);
    traceCircle(pen, centre, MARK_RADIUS);
    fill(pen, PALETTE.gold);
    stroke(pen, PALETTE.background, 3);
    write(pen, String(rank + 1), centre, { size: 24, color: PALETTE.background, weight: 'black' });
  }
}

/** The start, some rounds' ends, and the last moment. */
function rowsOf(review: Review, t: Language): { label: string; red: number; blue: number }[] {
  const last = review.prospects.length - 1;
  const moments = [
    { moment: 0, label: t(words.review.chart.start) },
    ...roundEnds(review, MOST_ROWS).flatMap(({ moment, round }) =>
      moment === last ? [] : { moment, label: t(words.review.chart.round, { round }) },
    ),
    { moment: last, label: t(words.review.chart.end) },
  ];
  return moments.map(({ moment, label }) => {
    const { red = 0, blue = 0 } = review.prospects[moment] ?? {};
    return { label, red: Math.round(red), blue: Math.round(blue) };
  });
}

export function chartTable(review: Review, t: Language): string {
  const [red, blue] = [t(words.side.red), t(words.side.blue)];
  const rows = [{ label: '', red, blue }, ...rowsOf(review, t)];
  const width = Math.max(...rows.map(({ label }) => label.length));
  const column = Math.max(3, red.length, blue.length) + 2;
  const lines = rows.map(
    (row) => row.label.padEnd(width) + COLORS.map((side) => `${row[side]}`.padStart(column)).join(''),
  );
  return `**${t(words.review.chart.title)}**\n${codeBlock(lines)}`;
}

export async function chartPicture(review: Review, t: Language): Promise<Picture> {
  const rows = rowsOf(review, t).map(({ label, red, blue }) => t(words.review.chart.altRow, { label, red, blue }));
  const data = await drawPng(WIDTH, HEIGHT, (pen) => drawChart(pen, review, t), FLAT);
  return { name: 'prospects.png', data, alt: t(words.review.chart.alt, { rows: rows.join(' ') }) };
}
