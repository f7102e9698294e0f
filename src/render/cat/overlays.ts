import { clearanceAt, LEVEL_POINTS, type Mark, type Progress, reachOf, TRAITS } from '../../games/cat/index.js';
import { words } from '../../games/cat/words.js';
import type { Language } from '../../games/words.js';
import { font, type Pen } from '../canvas.js';
import { type TextStyle, write as writeText } from '../lettering.js';
import { PALETTE } from '../palette.js';
import { box, INK, isolated, line, oval, polygon, type Spot } from './scene/brush.js';
import { type Camera, project } from './scene/stage.js';
import { figure, speedFigure } from './sentences.js';

/** What the channel's pictures lay over the scene is placed for a surface of this size. */
export const WIDTH = 720;
export const HEIGHT = 480;
export const GROUND = 384;
export const HEADER = 76;

const ARCH_STEPS = 48;
/** What a label leaves free at each side. */
const EDGE = 8;

export function write(
  pen: Pen,
  text: string,
  [x, y]: Spot,
  size: number,
  color: string,
  align: TextStyle['align'] = 'center',
  room?: number,
): void {
  pen.textBaseline = 'alphabetic';
  writeText(pen, text, { x, y }, { size, color, align, weight: 'black', room });
}

/** Words on a dark pill, which read well against any sky. */
export function drawLabel(pen: Pen, text: string, [wanted, y]: Spot, size: number, color: string = PALETTE.text): void {
  pen.font = font(size, 'black');
  const width = Math.min(pen.measureText(text).width + size, WIDTH - 2 * EDGE);
  const x = Math.min(Math.max(wanted, EDGE + width / 2), WIDTH - EDGE - width / 2);
  box(pen, x - width / 2, y - 0.75 * size, width, 1.5 * size, size).fill(PALETTE.background);
  write(pen, text, [x, y], size, color, 'center', width - size);
}

/** The state, the speed, the score, and the way to the next level. */
export function drawHeader(pen: Pen, progress: Progress, t: Language): void {
  const { height, points } = TRAITS[progress.state];
  box(pen, 0, 0, WIDTH, HEADER).fill(PALETTE.background);
  write(pen, t(words.cat[progress.state]), [20, 24], 30, PALETTE.text, 'left', 270);
  write(pen, t(words.picture.traits, { height, points }), [20, 55], 22, PALETTE.muted, 'left', 290);
  write(pen, t(words.speed, { speed: speedFigure(progress, t) }), [410, 24], 28, PALETTE.text, 'center', 230);
  for (let pip = 0; pip < LEVEL_POINTS; pip++) {
    const earned = pip < progress.score % LEVEL_POINTS;
    box(pen, 322 + 18 * pip, 49, 14, 14, 4).fill(earned ? PALETTE.gold : PALETTE.line);
  }
  write(pen, String(progress.score), [WIDTH - 20, 38], 54, PALETTE.gold, 'right');
}

/** Everything under this arch is cleared by a jump from `takeOff`. */
export function drawArch(pen: Pen, camera: Camera, progress: Progress, takeOff: number, color: string): void {
  const reach = reachOf(progress);
  const spots = Array.from({ length: ARCH_STEPS + 1 }, (_, index) => {
    const distance = (index * reach) / ARCH_STEPS;
    return project(camera, { x: takeOff + distance, y: clearanceAt(progress, distance) });
  });
  isolated(pen, () => {
    pen.globalAlpha = 0.16;
    line(pen, ...spots).fill(color);
    pen.globalAlpha = 1;
    line(pen, ...spots).stroke(INK, 8);
    line(pen, ...spots).stroke(color, 4);
  });
}

/** Points out the foot and the top of the arch that starts at the cat, and names its length. */
export function drawReach(pen: Pen, camera: Camera, progress: Progress, takeOff: number, t: Language): void {
  const reach = reachOf(progress);
  drawPeg(pen, project(camera, { x: takeOff, y: 0 }), '#ffffff');
  const [x, y] = project(camera, { x: takeOff + reach / 2, y: clearanceAt(progress, reach / 2) });
  polygon(pen, [x - 9, y - 18], [x + 9, y - 18], [x, y - 5]).fill(PALETTE.background);
  drawLabel(pen, t(words.picture.reach, { reach: figure(reach, t) }), [x, y - 32], 22);
}

function drawPeg(pen: Pen, [x, y]: Spot, color: string): void {
  const peg = polygon(pen, [x, y - 2], [x + 8, y + 17], [x - 8, y + 17]);
  peg.stroke(INK, 4);
  peg.fill(color);
}

const BADGE = 23;

/** Numbered pegs. Where they stand closer than their badges allow, the badges fan out. */
export function drawMarks(pen: Pen, camera: Camera, marks: readonly Mark[], colorOf: (mark: Mark) => string): void {
  const pegs = marks.map(({ x }) => project(camera, { x, y: 0 })[0]);
  const [first = 0, second = 0] = pegs;
  const fan = Math.max(0, 2 * BADGE + 6 - (second - first));
  for (const [index, mark] of marks.entries()) {
    const peg = pegs[index] ?? 0;
    const [x, y] = [peg + fan * (index - (marks.length - 1) / 2), camera.ground + 60];
    const color = colorOf(mark);
    line(pen, [peg, camera.ground + 14], [x, y - BADGE]).stroke(color, 4);
    drawPeg(pen, [peg, camera.ground], color);
    oval(pen, x, y, BADGE + 2).fill(INK);
    oval(pen, x, y, BADGE).fill(color);
    write(pen, String(mark.number), [x, y], 32, INK);
  }
}
