import { DAY } from '../clock.js';

/** UTC days since 1970, a Thursday. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function startOf(day: number): number {
  return day * DAY;
}
