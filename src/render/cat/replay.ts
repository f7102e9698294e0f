import { setImmediate as letOthersRun } from 'node:timers/promises';
import { createCanvas, type ImageData } from '@napi-rs/canvas';
import { type Leap, type Run, reachOf, type Story, step } from '../../games/cat/index.js';
import { storyView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import type { Language } from '../../games/words.js';
import type { Pen, Picture } from '../canvas.js';
import { Gif } from '../indexed/gif.js';
import { PALETTE } from '../palette.js';
import { drawHeader, drawLabel, drawMarks, HEADER, HEIGHT, WIDTH } from './overlays.js';
import { cameraFor, drawGarden, drawStory, storyPicture } from './picture.js';
import { drawCatAt, drawObstacle, poseOf } from './scene/stage.js';
import { describeStory } from './sentences.js';

const SIZE = { width: 480, height: 320 };
const JUMPS_SHOWN = 3;
/** The same for every jump, so a fast one plays in slow motion. */
const FRAMES_A_JUMP = 14;
const DELAYS = { still: 2500, frame: 60, landing: 260 };

/** A replay costs as much as some thirty pictures, so few are made at once. */
const MOST_AT_ONCE = 2;
let inProgress = 0;

/**
 * The last jumps of a run as a looping GIF. It opens on the still of how the run ended, which is all that a client
 * shows when animations are off. When too many runs end at once, that still is all there is.
 */
export async function replayPicture(story: Story, t: Language): Promise<Picture> {
  const still = storyView(story);
  if (story.leaps.length === 0 || inProgress >= MOST_AT_ONCE) return storyPicture(still, t);
  inProgress++;
  try {
    const alt = t(words.picture.replayAlt, { story: describeStory(still, t) });
    return { name: 'replay.gif', data: await encodeReplay(story, t), alt };
  } finally {
    inProgress--;
  }
}

/** Draws a frame at a time, with the event loop free in between. */
async function encodeReplay(story: Story, t: Language): Promise<Buffer> {
  const canvas = createCanvas(SIZE.width, SIZE.height);
  const pen = canvas.getContext('2d');
  pen.scale(SIZE.width / WIDTH, SIZE.height / HEIGHT);
  const gif = new Gif(SIZE.width, SIZE.height);
  for (const delay of drawFrames(pen, story, t)) {
    gif.add(canvas.data(), delay);
    await letOthersRun();
  }
  // Gives its pixels back now, and not at some later garbage collection.
  canvas.width = 1;
  return gif.encode();
}

/** Leaves each frame on the surface in turn, and yields how long to show it. */
function* drawFrames(pen: Pen, story: Story, t: Language): Generator<number> {
  drawStory(pen, storyView(story), t);
  yield DELAYS.still;
  for (const leap of story.leaps.slice(-JUMPS_SHOWN)) {
    // The camera holds still for a jump, so only the cat is redrawn, and only the cat takes room in the file.
    const camera = cameraFor(leap.turn.run, leap.mark.x + 1.2 * reachOf(leap.turn.run.progress));
    drawGarden(pen, leap.turn.run);
    drawObstacle(pen, camera, leap.turn.obstacle);
    drawMarks(pen, camera, [leap.mark], () => PALETTE.gold);
    drawLabel(pen, t(words.picture.replay), [80, HEADER + 36], 26);
    drawHeader(pen, leap.turn.run.progress, t);
    const scene: ImageData = pen.getImageData(0, 0, SIZE.width, SIZE.height);
    for (const [index, run] of momentsOf(leap).entries()) {
      pen.putImageData(scene, 0, 0);
      drawCatAt(pen, camera, run, poseOf(run, index / 4));
      yield run.tick === leap.after.tick ? DELAYS.landing : DELAYS.frame;
    }
  }
}

/** Evenly spaced moments of a jump, the last of them its landing or its crash. */
function momentsOf({ turn, mark, after }: Leap): Run[] {
  let run = turn.run;
  return Array.from({ length: FRAMES_A_JUMP }, (_, index) => {
    const tick = turn.run.tick + ((after.tick - turn.run.tick) * index) / (FRAMES_A_JUMP - 1);
    while (run.tick < tick && !run.hit) run = step(run, run.tick === mark.tick);
    return run;
  });
}
