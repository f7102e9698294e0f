import type { CatState } from '../../../games/cat/index.js';
import { type Brush, box, curve, INK, isolated, line, oval, polygon, star, TURN } from './brush.js';

export interface Pose {
  readonly state: CatState;
  readonly action: 'stand' | 'run' | 'fly' | 'dazed';
  /** Counts strides: it swings the legs, the tail and the cape. */
  readonly beat: number;
  /** Radians, nose up. */
  readonly tilt?: number;
  /** From 0 to 1: how flat a landing has pressed the cat. */
  readonly squash?: number;
}

interface Coat {
  readonly fur: string;
  readonly shade: string;
  readonly bib: string;
  readonly size: number;
}

const COATS: Readonly<Record<CatState, Coat>> = {
  weak: { fur: '#b4bdd3', shade: '#8b95b1', bib: '#eef1f8', size: 0.88 },
  normal: { fur: '#f9a545', shade: '#d97a26', bib: '#fff1d9', size: 1 },
  super: { fur: '#fffaf0', shade: '#ddd2c4', bib: '#ffffff', size: 1.06 },
};
const PINK = '#f7a1ad';
const CAPE = '#e8434b';
const MASK = '#3668d8';
const GOLD = '#ffd24a';

/** Draws the cat facing right, with y pointing up and its front paws at the origin. */
export function drawCat(brush: Brush, pose: Pose): void {
  const coat = COATS[pose.state];
  const swing = Math.sin(pose.beat * TURN);
  const squash = 0.25 * (pose.squash ?? 0);
  isolated(brush, () => {
    brush.translate(-2.3, 2 * (1 - squash) * coat.size);
    brush.rotate(pose.tilt ?? 0);
    brush.scale(coat.size * (1 + squash / 2), coat.size * (1 - squash));
    drawLegs(brush, pose, coat.shade, 0.45);
    drawTail(brush, pose, coat, swing);
    drawLegs(brush, pose, coat.fur, 0);
    if (pose.action === 'run') brush.translate(0, 0.14 * swing);
    drawBody(brush, pose.state, coat);
    if (pose.state === 'super') drawCape(brush, pose, swing);
    brush.translate(1.55, pose.state === 'weak' ? 1.5 : 1.85);
    drawHead(brush, pose, coat);
  });
}

/** One front leg and one hind leg. The far pair lags behind the near one. */
function drawLegs(brush: Brush, { action, beat }: Pose, color: string, lag: number): void {
  for (const side of [1, -1]) {
    const phase = (beat - lag / 3) * TURN + (side > 0 ? 0 : 2.6);
    const angles = { stand: 0, run: 0.85 * Math.sin(phase), fly: side * (1.15 - lag), dazed: side * (0.8 - lag) };
    const angle = angles[action];
    const length = action === 'run' ? 1.35 - 0.3 * Math.max(0, Math.cos(phase)) : 1.25;
    const hip = side * 1.25 + (action === 'stand' ? 1.5 * lag - 0.3 : 0);
    line(brush, [hip, -0.25], [hip + length * Math.sin(angle), -0.25 - length * Math.cos(angle)]).limb(color, 0.72);
  }
}

function drawTail(brush: Brush, { state, action }: Pose, { fur }: Coat, swing: number): void {
  const wag = 0.3 * swing;
  const tail =
    state === 'weak' || action === 'dazed'
      ? curve(brush, [-1.8, 0.6], [-3.2, 0.9, -2.8, -0.9, -4, -0.8 + wag])
      : curve(brush, [-1.8, 0.5], [-4.2, 0.3, -2.8, 2.4, -3.9 - wag, action === 'fly' ? 1.8 : 3]);
  tail.limb(fur, 0.62);
}

function drawBody(brush: Brush, state: CatState, { fur, shade, bib }: Coat): void {
  const girth = state === 'weak' ? 1.1 : 1.35;
  oval(brush, 0, 0.4, 2.25, girth).inked(fur);
  oval(brush, 0.6, 0.95 - girth, 1.15, 0.38, 0.14).fill(bib);
  if (state === 'weak') oval(brush, -0.9, 0.75, 0.7, 0.48, 0.2).fill(shade);
  if (state !== 'normal') return;
  for (const x of [-1.35, -0.65]) {
    line(brush, [x, 1.55 + 0.25 * x], [x + 0.12, 0.65]).stroke(shade, 0.3);
  }
}

function drawCape(brush: Brush, { action }: Pose, swing: number): void {
  const lift = { stand: 0.2, run: 0.7, fly: 1, dazed: -0.6 }[action] + 0.25 * swing;
  curve(
    brush,
    [0.8, 2],
    [-0.6, 2.9, -1.6, 1.7 + lift, -3.1, 2.3 + lift],
    [-2.5, 1.4 + lift, -3, 0.9 + lift, -2.4, 0.1 + lift],
    [-1.2, 0.1, -0.2, 0.6, 0.8, 0.9],
  ).inked(CAPE);
  star(brush, -1.25, 1.25 + lift / 2, 0.58).fill(GOLD);
}

function drawHead(brush: Brush, pose: Pose, coat: Coat): void {
  for (const side of [-1, 1]) drawEar(brush, coat, side, pose.state === 'weak' ? 1.02 : 0.5);
  oval(brush, 0, 0, 1.9, 1.6).inked(coat.fur);
  oval(brush, 0.35, -0.72, 0.95, 0.6).fill(coat.bib);
  drawMarkings(brush, pose.state, coat);
  for (const x of [-0.42, 1.02]) drawEye(brush, pose, x);
  for (const x of [-1.05, 1.42]) oval(brush, x, -0.6, 0.3, 0.2).fill(PINK);
  drawMouth(brush, pose);
  for (const y of [-0.15, -0.75]) {
    line(brush, [-1.6, -0.45], [-2.45, y]).stroke(INK, 0.1);
  }
  if (pose.action !== 'dazed') return;
  for (const third of [0, 1, 2]) {
    const angle = (pose.beat / 2 + third / 3) * TURN;
    star(brush, 2 * Math.cos(angle), 3.1 + 0.5 * Math.sin(angle), 0.7, angle).inked(GOLD);
  }
}

function drawEar(brush: Brush, { fur }: Coat, side: number, droop: number): void {
  isolated(brush, () => {
    brush.scale(side, 1);
    brush.rotate(-droop);
    polygon(brush, [-0.75, 1.2], [0.05, 2.75], [0.85, 1.2]).inked(fur);
    polygon(brush, [-0.3, 1.5], [0.05, 2.25], [0.42, 1.5]).fill(PINK);
  });
}

function drawMarkings(brush: Brush, state: CatState, { shade }: Coat): void {
  if (state === 'super') {
    box(brush, -1.55, -0.38, 3.35, 1.14, 0.55).fill(MASK);
  } else if (state === 'normal') {
    for (const x of [-0.3, 0.22, 0.74]) line(brush, [x, 1.34], [x + 0.04, 0.92]).stroke(shade, 0.24);
  } else {
    // A sticking plaster.
    line(brush, [-0.95, 0.8], [-0.05, 1.25]).stroke('#ffe2b8', 0.36);
    line(brush, [-0.75, 1.35], [-0.25, 0.7]).stroke('#ffe2b8', 0.36);
  }
}

function drawEye(brush: Brush, { state, action }: Pose, x: number): void {
  if (state === 'super') oval(brush, x, 0.18, 0.46, 0.42).fill('#ffffff');
  if (action === 'dazed') {
    for (const slant of [-0.24, 0.24])
      line(brush, [x - 0.24, 0.16 - slant], [x + 0.24, 0.16 + slant]).stroke(INK, 0.17);
  } else if (state === 'weak') {
    oval(brush, x + 0.04, -0.02, 0.25, 0.22).fill(INK);
    line(brush, [x - 0.34, x < 0 ? 0.06 : 0.24], [x + 0.36, x < 0 ? 0.24 : 0.06]).stroke(INK, 0.16);
  } else {
    oval(brush, x + 0.06, 0.16, 0.27, 0.35).fill(INK);
    oval(brush, x + 0.14, 0.29, 0.1).fill('#ffffff');
  }
}

function drawMouth(brush: Brush, { state, action }: Pose): void {
  if (action === 'fly' || action === 'dazed' || state === 'weak') oval(brush, 0.35, -0.98, 0.22, 0.27).fill('#d9566b');
  for (const side of [-1, 1]) {
    curve(brush, [0.35, -0.5], [0.35, -0.92, 0.35 + 0.4 * side, -0.92, 0.35 + 0.46 * side, -0.68]).stroke(INK, 0.11);
  }
  oval(brush, 0.35, -0.46, 0.2, 0.14).fill('#e06a80');
}
