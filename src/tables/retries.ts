import { DAY, SECOND } from '../clock.js';

export const FIRST_RETRY = 5 * SECOND;
export const LAST_RETRY = DAY;

/** The pause after a failure. It doubles with each failure in a row. */
export function pauseAfter(before: number | undefined): number {
  return before === undefined ? FIRST_RETRY : Math.min(LAST_RETRY, 2 * before);
}
