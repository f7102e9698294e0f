import { below } from '../random.js';
import { type Course, randomFor } from './course.js';
import { markCount } from './difficulty.js';
import { type Obstacle, takeOffZone } from './obstacle.js';
import { type Run, runUntil, startRun, step } from './run.js';

/** A place to take off from. */
export interface Mark {
  /** From 1, the nearest to the cat. */
  readonly number: number;
  readonly tick: number;
  readonly x: number;
}

/** One choice of the channel game: the cat waits on the ground, a little before the first mark. */
export interface Turn {
  readonly run: Run;
  readonly obstacle: Obstacle;
  /** Evenly spaced. Exactly one of them clears the obstacle. */
  readonly marks: readonly Mark[];
}

/** A choice, and what came of it. */
export interface Leap {
  readonly turn: Turn;
  readonly mark: Mark;
  /** The run at its landing or its crash. */
  readonly after: Run;
}

/** A channel game so far. */
export interface Story {
  readonly leaps: readonly Leap[];
  /** The choice that is open, or the one that ended in a crash. */
  readonly turn: Turn;
  /** The run as it stands. */
  readonly run: Run;
}

/** Sets out the marks for the next obstacle of a `channel` course, and runs a cat that has landed up to them. */
export function nextTurn(landed: Run): Turn {
  const { course, progress } = landed;
  const obstacle = course.obstacle(progress.passed);
  const zone = takeOffZone(obstacle.pieces, progress);
  const tickAt = (x: number): number => landed.tick + (x - landed.x) / progress.speed;

  // Marks are a zone's length apart, so the safe one clears by as much as its neighbours miss.
  const spacing = Math.round((zone.to - zone.from) / progress.speed);
  const safeTick = Math.round(tickAt((zone.from + zone.to) / 2));
  const count = markCount(progress.level);
  const roomForLate = Math.floor((tickAt(obstacle.left) - 1 - safeTick) / spacing);
  const roomForEarly = Math.floor((safeTick - landed.tick) / spacing) - 1;
  const random = randomFor(course.seed, 'marks', progress.passed);
  const early = Math.min(Math.max(below(count, random), count - 1 - roomForLate), roomForEarly);

  const firstTick = safeTick - early * spacing;
  const marks = Array.from({ length: count }, (_, index) => {
    const tick = firstTick + index * spacing;
    return { number: index + 1, tick, x: landed.x + (tick - landed.tick) * progress.speed };
  });
  return { run: runUntil(landed, firstTick - spacing), obstacle, marks };
}

/** Runs to a mark and jumps. */
export function leap(turn: Turn, mark: Mark): Leap {
  let run = step(runUntil(turn.run, mark.tick), true);
  while (!run.hit && (run.flight || run.progress.passed === turn.run.progress.passed)) run = step(run);
  return { turn, mark, after: run };
}

/** The mark that clears the obstacle. */
export function safeMark(turn: Turn): Mark | undefined {
  return turn.marks.find((mark) => !leap(turn, mark).after.hit);
}

/** Plays a channel game from the numbers of the marks chosen. Throws if one of them was not on offer. */
export function playMarks(course: Course, choices: readonly number[]): Story {
  const leaps: Leap[] = [];
  let turn = nextTurn(startRun(course));
  for (const choice of choices) {
    const mark = turn.marks[choice - 1];
    if (!mark) throw new RangeError(`Jump ${leaps.length + 1} has no mark ${choice}`);
    const made = leap(turn, mark);
    leaps.push(made);
    if (made.after.hit) return { leaps, turn, run: made.after };
    turn = nextTurn(made.after);
  }
  return { leaps, turn, run: turn.run };
}
