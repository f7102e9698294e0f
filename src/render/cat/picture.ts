import { reachOf, TRAITS } from '../../games/cat/index.js';
import type { Crash, LeapView, Moment, StoryView, TurnView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import type { Language } from '../../games/words.js';
import { drawPng, FLAT, type Pen, type Picture } from '../canvas.js';
import { PALETTE } from '../palette.js';
import {
  drawArch,
  drawHeader,
  drawLabel,
  drawMarks,
  drawReach,
  GROUND,
  HEADER,
  HEIGHT,
  WIDTH,
  write,
} from './overlays.js';
import { drawBackdrop } from './scene/backdrop.js';
import { box, isolated } from './scene/brush.js';
import { type Camera, drawCatAt, drawObstacle, poseOf } from './scene/stage.js';
import { describeStory } from './sentences.js';

/** Below this scale the cat would be lost on a phone, so only distances shrink further. */
const LEAST_SCALE = 8.5;
const TALLEST_ARCH = 180;
/** The cat's length with its tail, in the course's units. */
const CAT_ROOM = 8;
const INSET = { width: 236, height: 104, margin: 12 };

/** The open choice and the jump before it, or the crash that ended the run. */
export async function storyPicture(story: StoryView, t: Language): Promise<Picture> {
  const data = await drawPng(WIDTH, HEIGHT, (pen) => drawStory(pen, story, t), FLAT);
  return { name: 'cat.png', data, alt: describeStory(story, t) };
}

export function drawStory(pen: Pen, { turn, last, progress }: StoryView, t: Language): void {
  drawGarden(pen, turn.run);
  if (last?.crash) {
    drawCrash(pen, last, last.crash, t);
  } else {
    drawChoice(pen, turn, t);
    if (last) drawLastJump(pen, last, t);
    else drawLabel(pen, t(words.picture.howToRead), [WIDTH / 2, HEADER + 36], 26);
  }
  drawHeader(pen, progress, t);
}

export function drawGarden(pen: Pen, { tick, progress }: Moment): void {
  drawBackdrop(pen, {
    width: WIDTH,
    height: HEIGHT,
    ground: GROUND,
    unit: 9,
    scroll: 4 * tick,
    hour: progress.level,
  });
}

/** As close as can be, with the cat and the course up to `right` in view. */
export function cameraFor(run: Moment, right: number): Camera {
  const distance = right - run.x;
  const room = WIDTH - 24;
  const fitting = Math.min(room / (distance + CAT_ROOM), TALLEST_ARCH / TRAITS[run.progress.state].height);
  const scale = Math.max(LEAST_SCALE, fitting);
  const scaleX = Math.min(scale, (room - CAT_ROOM * scale) / distance);
  const spare = room - CAT_ROOM * scale - distance * scaleX;
  return { left: run.x - (CAT_ROOM * scale + spare / 2) / scaleX, ground: GROUND, scale, scaleX };
}

function drawChoice(pen: Pen, { run, obstacle, marks }: TurnView, t: Language): void {
  const camera = cameraFor(run, Math.max(obstacle.right, run.x + reachOf(run.progress)));
  drawObstacle(pen, camera, obstacle);
  drawArch(pen, camera, run.progress, run.x, '#ffffff');
  drawReach(pen, camera, run.progress, run.x, t);
  drawMarks(pen, camera, marks, () => PALETTE.gold);
  drawCatAt(pen, camera, run, { state: run.progress.state, action: 'stand', beat: 0 });
}

function drawCrash(pen: Pen, { turn, mark, after }: LeapView, { hit, safe }: Crash, t: Language): void {
  const camera = cameraFor(turn.run, Math.max(mark.x, safe.x) + reachOf(after.progress));
  drawObstacle(pen, camera, turn.obstacle);
  drawArch(pen, camera, after.progress, safe.x, PALETTE.good);
  drawArch(pen, camera, after.progress, mark.x, PALETTE.bad);
  const colors = { [safe.number]: PALETTE.good, [mark.number]: PALETTE.bad };
  drawMarks(pen, camera, turn.marks, ({ number }) => colors[number] ?? PALETTE.muted);
  drawCatAt(pen, camera, after, poseOf({ ...after, hit }, 0.2));
  const verdict =
    mark.number < safe.number
      ? t(words.picture.early, { safe: safe.number })
      : t(words.picture.late, { safe: safe.number });
  drawLabel(pen, verdict, [WIDTH / 2, HEADER + 36], 30);
}

/** A small picture of the jump that led here. */
function drawLastJump(pen: Pen, { turn, mark, after }: LeapView, t: Language): void {
  const { progress } = turn.run;
  const { width, height, margin } = INSET;
  const reach = reachOf(progress);
  const scale = 3.4;
  const scaleX = Math.min(scale * 1.5, (width - 90) / reach);
  const camera = { left: mark.x - 14 / scaleX, ground: height - 12, scale: Math.max(scaleX, scale), scaleX };
  isolated(pen, () => {
    pen.translate(margin, HEADER + margin);
    box(pen, 0, 0, width, height, 14).fill(PALETTE.panel);
    box(pen, 10, camera.ground, width - 20, 3, 2).fill(PALETTE.line);
    drawArch(pen, camera, progress, mark.x, PALETTE.good);
    drawObstacle(pen, camera, turn.obstacle);
    write(pen, `+${after.progress.score - progress.score}`, [width - 14, 30], 38, PALETTE.good, 'right');
    write(pen, t(words.picture.mark, { mark: mark.number }), [width - 10, 64], 20, PALETTE.muted, 'right', 68);
  });
  if (after.progress.level > progress.level) {
    drawLabel(pen, t(words.picture.faster), [WIDTH - 84, HEADER + 36], 30, PALETTE.gold);
  }
}
