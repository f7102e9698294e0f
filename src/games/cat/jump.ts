import { CAT_LENGTH, type CatState, type Progress, TRAITS } from './rules.js';

/** The shape of a jump: a parabola, sampled at each tick and straight in between. */
export interface Arc {
  readonly height: number;
  /** Ticks in the air. Even, so that the peak falls on a tick. */
  readonly ticks: number;
}

const FIRST_AIR_TICKS: Readonly<Record<CatState, number>> = { weak: 80, normal: 92, super: 104 };

/**
 * The share of its first air time that a jump takes, by level. With a fixed air time, a jump at six times the speed
 * would land beyond the edge of the screen; with a fixed length it would be over in a tenth of a second.
 */
const AIR_SHARES = [1, 0.94, 0.88, 0.82, 0.76, 0.71, 0.66, 0.61, 0.57, 0.53];
const LEAST_AIR_SHARE = 0.5;

/** The jump that the cat would make now. */
export function arcOf({ state, level }: Progress): Arc {
  const ticks = FIRST_AIR_TICKS[state] * (AIR_SHARES[level] ?? LEAST_AIR_SHARE);
  return { height: TRAITS[state].height, ticks: 2 * Math.round(ticks / 2) };
}

/** The height a number of ticks after take-off. */
export function heightAt({ height, ticks }: Arc, elapsed: number): number {
  return Math.max(0, (4 * height * elapsed * (ticks - elapsed)) / (ticks * ticks));
}

/** The ticks, with their fraction, that a jump needs to rise to a height; `Infinity` if it never does. */
export function ticksToRise(arc: Arc, height: number): number {
  for (let tick = 1; tick <= arc.ticks / 2; tick++) {
    const [before, after] = [heightAt(arc, tick - 1), heightAt(arc, tick)];
    if (after >= height) return tick - (after - height) / (after - before);
  }
  return Number.POSITIVE_INFINITY;
}

/** The length of ground that the whole cat clears: from its front paws at take-off to its hind paws at landing. */
export function reachOf(progress: Progress): number {
  return arcOf(progress).ticks * progress.speed - CAT_LENGTH;
}

/** The tallest thing that a jump clears at a distance from its take-off. Over the whole reach, this is an arch. */
export function clearanceAt(progress: Progress, distance: number): number {
  const arc = arcOf(progress);
  return Math.min(heightAt(arc, distance / progress.speed), heightAt(arc, (distance + CAT_LENGTH) / progress.speed));
}
