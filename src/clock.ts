import { DAY } from './games/time.js';

export { DAY, HOUR, MINUTE, SECOND } from './games/time.js';

/** Node runs a longer timer at once. */
const LONGEST_TIMER = 24 * DAY;

/** Time as the games see it. Tests pass in one that they move by hand. */
export interface Clock {
  now(): number;
  /** A timer does not outlive the process, and one of over 24 days comes early. Returns a function that cancels it. */
  after(delay: number, run: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, run) {
    const timer = setTimeout(run, Math.max(0, Math.min(delay, LONGEST_TIMER))).unref();
    return () => clearTimeout(timer);
  },
};
