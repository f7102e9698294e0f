export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Time as the games see it. Tests pass in one that they move by hand. */
export interface Clock {
  now(): number;
  /** For courtesies only: a timer does not outlive the process. Returns a function that cancels it. */
  after(delay: number, run: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay).unref();
    return () => clearTimeout(timer);
  },
};
