// Players for the tests and the benchmark. None of them sees how a course was built.
import {
  arcOf,
  createCourse,
  leap,
  nextTurn,
  reachOf,
  safeMark,
  startRun,
  step,
} from '../../../src/games/cat/index.js';
import { pick, seededRandom } from '../../../src/games/random.js';

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The seed's own draws, each state held throughout, and the sharpest changes. */
export const DRAWS = {
  seeded: undefined,
  'all weak': () => 'weak',
  'all normal': () => 'normal',
  'all super': () => 'super',
  'super and weak in turn': (level) => (level % 2 ? 'weak' : 'super'),
};

/** Jumps now, and returns the run at the landing or the crash. */
export function land(run) {
  let now = step(run, true);
  while (now.flight && !now.hit) now = step(now);
  return now;
}

/** Every moment from this one until the cat would crash. */
export function runUp(run) {
  const moments = [];
  for (let now = run; !now.hit; now = step(now)) moments.push(now);
  return moments;
}

export const clears = (run, landed) => !landed.hit && landed.progress.passed > run.progress.passed;

/** A depth-first search over take-off ticks, latest first. Returns the jumps that reach the goal, if any do. */
export function findWay(run, goal, stride = 1) {
  if (run.progress.score >= goal) return [];
  const moments = runUp(run);
  for (let index = moments.length - 1; index >= 0; index -= stride) {
    const landed = land(moments[index]);
    const rest = clears(run, landed) && findWay(landed, goal, stride);
    if (rest) return [moments[index].tick, ...rest];
  }
  return undefined;
}

/** The score of a channel game in which `choose(turn, random)` picks each mark. */
export function channelScore(seed, choose, goal = 300) {
  const random = seededRandom(-seed);
  let run = startRun(createCourse(seed, 'channel'));
  while (!run.hit && run.progress.score < goal) {
    const turn = nextTurn(run);
    run = leap(turn, choose(turn, random)).after;
  }
  return run.progress.score;
}

const nearest = (marks, x) => marks.reduce((best, mark) => (Math.abs(mark.x - x) < Math.abs(best.x - x) ? mark : best));
/** Roughly normal, with a deviation of 1. */
const noise = (random) => (random() + random() + random() - 1.5) * 2;

export const atRandom = (turn, random) => pick(turn.marks, random);
export const always = (number) => (turn) => turn.marks[number - 1] ?? turn.marks.at(-1);
/** Puts the peak of the jump over the middle of the obstacle, whatever its shape. */
export const atTheMiddle = ({ marks, obstacle, run }) =>
  nearest(marks, (obstacle.left + obstacle.right - reachOf(run.progress)) / 2);
/** Reads the shape rightly, and misjudges distances by a share of the reach. */
export const byEye = (error) => (turn, random) =>
  nearest(turn.marks, safeMark(turn).x + noise(random) * error * reachOf(turn.run.progress));

/** The score of a live player who aims at the middle of the safe ticks, and is off by `errorTicks`. */
export function liveScore(seed, errorTicks, goal = 300) {
  const random = seededRandom(-seed);
  let run = startRun(createCourse(seed, 'live'));
  while (!run.hit && run.progress.score < goal) {
    const moments = runUp(run);
    const safe = moments.slice(-arcOf(run.progress).ticks).filter((moment) => clears(run, land(moment)));
    const aim = safe[safe.length >> 1].tick - run.tick + Math.round(noise(random) * errorTicks);
    run = land(moments[Math.max(0, Math.min(aim, moments.length - 1))]);
  }
  return run.progress.score;
}
