// Players for the benchmark and the tests. None of them sees how a course was built.
import {
  arcOf,
  createCourse,
  leap,
  type Mark,
  nextTurn,
  type Run,
  reachOf,
  type StateDraw,
  safeMark,
  startRun,
  step,
  type Turn,
} from '../../src/games/cat/index.js';
import { pick, type Random, seededRandom } from '../../src/games/random.js';

/** A player of the channel game. */
export type Chooser = (turn: Turn, random: Random) => Mark;

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/** The seed's own draws, each state held throughout, and the sharpest changes. */
export const DRAWS: Readonly<Record<string, StateDraw | undefined>> = {
  seeded: undefined,
  'all weak': () => 'weak',
  'all normal': () => 'normal',
  'all super': () => 'super',
  'super and weak in turn': (level) => (level % 2 ? 'weak' : 'super'),
};

/** Jumps now, and returns the run at the landing or the crash. */
export function land(run: Run): Run {
  let now = step(run, true);
  while (now.flight && !now.hit) now = step(now);
  return now;
}

/** Every moment from this one until the cat would crash. */
export function runUp(run: Run): Run[] {
  const moments: Run[] = [];
  for (let now = run; !now.hit; now = step(now)) moments.push(now);
  return moments;
}

export const clears = (run: Run, landed: Run): boolean => !landed.hit && landed.progress.passed > run.progress.passed;

/** A depth-first search over take-off ticks, latest first. Returns the jumps that reach the goal, if any do. */
export function findWay(run: Run, goal: number, stride = 1): number[] | undefined {
  if (run.progress.score >= goal) return [];
  for (const [index, moment] of runUp(run).reverse().entries()) {
    if (index % stride !== 0) continue;
    const landed = land(moment);
    const rest = clears(run, landed) && findWay(landed, goal, stride);
    if (rest) return [moment.tick, ...rest];
  }
  return undefined;
}

export function channelScore(seed: number, choose: Chooser, goal = 300): number {
  const random = seededRandom(-seed);
  let run = startRun(createCourse(seed, 'channel'));
  while (!run.hit && run.progress.score < goal) {
    const turn = nextTurn(run);
    run = leap(turn, choose(turn, random)).after;
  }
  return run.progress.score;
}

function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item {
  return items.reduce((best, item) => (Math.abs(distance(item)) < Math.abs(distance(best)) ? item : best));
}

/** Roughly normal, with a deviation of 1. */
const noise = (random: Random): number => (random() + random() + random() - 1.5) * 2;

export const atRandom: Chooser = (turn, random) => pick(turn.marks, random);

/** Takes the last mark while there are too few. */
export function always(number: number): Chooser {
  return ({ marks }) => nearest(marks, (mark) => mark.number - number);
}

/** Puts the peak of the jump over the middle of the obstacle, whatever its shape. */
export const atTheMiddle: Chooser = ({ marks, obstacle, run }) =>
  nearest(marks, ({ x }) => x - (obstacle.left + obstacle.right - reachOf(run.progress)) / 2);

export function faultless(turn: Turn): Mark {
  const mark = safeMark(turn);
  if (!mark) throw new Error(`Seed ${turn.run.course.seed} has a turn with no safe mark`);
  return mark;
}

/** Reads the shape rightly, and misjudges distances by a share of the reach. */
export function byEye(error: number): Chooser {
  return (turn, random) => {
    const aim = faultless(turn).x + noise(random) * error * reachOf(turn.run.progress);
    return nearest(turn.marks, ({ x }) => x - aim);
  };
}

/** The middle one of the moments from which a jump clears the next obstacle. */
export function bestTakeOff(run: Run): Run {
  const safe = runUp(run)
    .slice(-arcOf(run.progress).ticks)
    .filter((moment) => clears(run, land(moment)));
  const middle = safe[safe.length >> 1];
  if (!middle) throw new Error(`Seed ${run.course.seed} has an obstacle that no jump clears`);
  return middle;
}

/** The score of a live player who aims at the best take-off, and is off by `errorTicks`. */
export function liveScore(seed: number, errorTicks: number, goal = 300): number {
  const random = seededRandom(-seed);
  let run = startRun(createCourse(seed, 'live'));
  while (!run.hit && run.progress.score < goal) {
    const aim = bestTakeOff(run).tick + Math.round(noise(random) * errorTicks);
    run = land(nearest(runUp(run), ({ tick }) => tick - aim));
  }
  return run.progress.score;
}
