import { pick, type Random, seededRandom } from '../random.js';
import { drawDemand, type Mode } from './difficulty.js';
import { arcOf } from './jump.js';
import { type Obstacle, takeOffZone } from './obstacle.js';
import { afterObstacle, CAT_STATES, firstProgress, type Progress, type StateDraw } from './rules.js';
import { drawPieces } from './shapes.js';

/** An endless row of obstacles, and the state drawn at each level. */
export interface Course {
  readonly seed: number;
  readonly stateAt: StateDraw;
  /** Counted from 0. */
  obstacle(index: number): Obstacle;
}

const STREAMS = ['state', 'obstacle', 'marks'] as const;

/** Randomness for one draw of a course, unrelated to that of any other draw. */
export function randomFor(seed: number, stream: (typeof STREAMS)[number], index: number): Random {
  const scrambled = seededRandom(seed)() * 0x1_0000_0000;
  return seededRandom((scrambled + index * STREAMS.length + STREAMS.indexOf(stream)) | 0);
}

/**
 * The course of a 32-bit seed, laid out as it is needed.
 *
 * Obstacles are passed in order, so the state and speed with which the cat meets each are known beforehand. Each is
 * sized for that jump, and stands far enough on that every way over the one before leaves time for it.
 *
 * @param stateAt Replaces the seed's own draws of the state.
 */
export function createCourse(
  seed: number,
  mode: Mode,
  stateAt: StateDraw = (level) => pick(CAT_STATES, randomFor(seed, 'state', level)),
): Course {
  const laid: Obstacle[] = [];
  let end: CourseEnd = { progress: firstProgress(stateAt), landing: 0, isNewLevel: true };
  return {
    seed,
    stateAt,
    obstacle(index: number): Obstacle {
      for (;;) {
        const known = laid[index];
        if (known) return known;
        const obstacle = layObstacle(end, mode, randomFor(seed, 'obstacle', laid.length));
        laid.push(obstacle);
        end = endAfter(obstacle, end.progress, stateAt);
      }
    },
  };
}

/** Where the next obstacle is laid from. */
interface CourseEnd {
  readonly progress: Progress;
  /** No jump over the last obstacle lands later than this. */
  readonly landing: number;
  readonly isNewLevel: boolean;
}

function layObstacle({ progress, landing, isNewLevel }: CourseEnd, mode: Mode, random: Random): Obstacle {
  const demand = drawDemand(mode, progress, isNewLevel, random);
  const shape = drawPieces(demand, progress, random);
  const left = landing + demand.restTicks * progress.speed - takeOffZone(shape, progress).from;
  const pieces = shape.map((piece) => ({ ...piece, left: left + piece.left, right: left + piece.right }));
  return { pieces, left, right: pieces.at(-1)?.right ?? left };
}

function endAfter(obstacle: Obstacle, before: Progress, stateAt: StateDraw): CourseEnd {
  const progress = afterObstacle(before, stateAt);
  // The speed may rise in mid-air, so the whole jump is reckoned at the new one.
  const landing = takeOffZone(obstacle.pieces, before).to + arcOf(before).ticks * progress.speed;
  return { progress, landing, isNewLevel: progress.level > before.level };
}
