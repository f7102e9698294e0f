import { type Clock, DAY, SECOND } from '../clock.js';
import type { Place } from './place.js';
import { recent } from './recent.js';

export const FIRST_RETRY = 5 * SECOND;
export const LAST_RETRY = DAY;

/** The pause after a failure. It doubles with each failure in a row. */
export function pauseAfter(before: number | undefined): number {
  return before === undefined ? FIRST_RETRY : Math.min(LAST_RETRY, 2 * before);
}

/** The jobs that have failed, and when each may be tried again. Its room is woken then. */
export class Retries {
  readonly #clock: Clock;
  readonly #wakeAt: (place: Place, at: number) => void;
  readonly #failures = recent<{ readonly pause: number; readonly retryAt: number }>(10_000);

  constructor(clock: Clock, wakeAt: (place: Place, at: number) => void) {
    this.#clock = clock;
    this.#wakeAt = wakeAt;
  }

  /** 0 for a job that has not failed. */
  retryAt(id: string): number {
    return this.#failures.get(id)?.retryAt ?? 0;
  }

  /** If it is too early, the room is woken when it no longer is. */
  mayTry(place: Place, id: string): boolean {
    const retryAt = this.retryAt(id);
    const isDue = this.#clock.now() >= retryAt;
    if (!isDue) this.#wakeAt(place, retryAt);
    return isDue;
  }

  /** Gives the pause before the next try. */
  noteFailure(place: Place, id: string): number {
    const pause = pauseAfter(this.#failures.get(id)?.pause);
    const retryAt = this.#clock.now() + pause;
    this.#failures.set(id, { pause, retryAt });
    this.#wakeAt(place, retryAt);
    return pause;
  }

  noteSuccess(id: string): void {
    this.#failures.delete(id);
  }
}
