import { type Refusal, refuse } from '../refusal.js';
import type { Course } from './course.js';
import { type Arc, arcOf, heightAt } from './jump.js';
import { firstContact, type Piece, type Point } from './obstacle.js';
import { afterObstacle, CAT_LENGTH, firstProgress, type Progress } from './rules.js';
import { words } from './words.js';

/** A jump under way. It keeps the arc that it began with, even if the state changes in mid-air. */
export interface Flight {
  readonly arc: Arc;
  /** The tick of the take-off. */
  readonly since: number;
}

/** One moment of a run. */
export interface Run extends Point {
  readonly course: Course;
  /** Ticks played. */
  readonly tick: number;
  readonly progress: Progress;
  /** Set while the cat is in the air. */
  readonly flight: Flight | undefined;
  /** What the cat touched. Once this is set the run is over. */
  readonly hit: Piece | undefined;
}

/** The cat at the start of a course. */
export function startRun(course: Course): Run {
  return { course, tick: 0, x: 0, y: 0, progress: firstProgress(course.stateAt), flight: undefined, hit: undefined };
}

/** Whether a jump would start now: only from the ground, and only while the run lasts. */
export function canJump(run: Run): boolean {
  return !run.flight && !run.hit;
}

/** Plays one tick. A jump in the air is ignored, and a run that is over stays as it is. */
export function step(run: Run, jump = false): Run {
  if (run.hit) return run;
  const { course, progress } = run;
  const tick = run.tick + 1;
  const flight = run.flight ?? (jump ? { arc: arcOf(progress), since: run.tick } : undefined);
  const x = run.x + progress.speed;
  const y = flight ? heightAt(flight.arc, tick - flight.since) : 0;

  const obstacle = course.obstacle(progress.passed);
  const contact = firstContact(obstacle, run, { x, y });
  if (contact) return { course, tick, x: contact.x, y: contact.y, progress, flight, hit: contact.piece };
  const next = x > obstacle.right + CAT_LENGTH ? afterObstacle(progress, course.stateAt) : progress;
  return { course, tick, x, y, progress: next, flight: y > 0 ? flight : undefined, hit: undefined };
}

/** Runs on without jumping, up to a tick or a crash. */
export function runUntil(run: Run, tick: number): Run {
  let now = run;
  while (now.tick < tick && !now.hit) now = step(now);
  return now;
}

/**
 * Plays a recorded run: the ticks of its jumps, in order, and the tick on which it ended. A record that no player
 * could have made is refused. The work is bounded by the number of jumps, since a cat that stops jumping soon crashes.
 */
export function replay(course: Course, jumps: readonly number[], ticks: number): Run | Refusal<'impossible-run'> {
  let run = startRun(course);
  for (const [index, tick] of jumps.entries()) {
    run = runUntil(run, tick);
    if (run.tick !== tick || !canJump(run))
      return refuse('impossible-run', words.refusal.impossibleJump, { jump: index + 1 });
    run = step(run, true);
  }
  run = runUntil(run, ticks);
  return run.tick === ticks ? run : refuse('impossible-run', words.refusal.impossibleEnd);
}
