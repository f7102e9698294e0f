/**
 * The cat runner: one tick engine for the channel game and the live one.
 *
 * A run follows from its course and the ticks on which the player jumped. The engine only adds, subtracts, multiplies,
 * divides and rounds, which JavaScript defines to the last bit, so a browser and the server always agree.
 *
 * @example
 * ```ts
 * let run = startRun(createCourse(7, 'live'));
 * while (!run.hit) run = step(run, run.tick % 200 === 0);
 * console.log(run.progress.score);
 * ```
 *
 * @module
 */
export { type Course, createCourse } from './course.js';
export { MOST_MARKS, type Mode } from './difficulty.js';
export { type Arc, arcOf, clearanceAt, reachOf } from './jump.js';
export type { Obstacle, Piece, Point, PropKind, SpanKind } from './obstacle.js';
export {
  CAT_LENGTH,
  CAT_STATES,
  type CatState,
  LEVEL_POINTS,
  type Progress,
  START_SPEED,
  type StateDraw,
  TICK_RATE,
  TRAITS,
} from './rules.js';
export { canJump, type Flight, type Run, replay, runUntil, startRun, step } from './run.js';
export { type Leap, leap, type Mark, nextTurn, playMarks, type Story, safeMark, type Turn } from './turn.js';
