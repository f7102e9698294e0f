import { SECOND } from '../../clock.js';

const REQUESTS_A_SECOND = 50;

/** Discord's limit on all requests that use the bot's token. It runs in real time, as the bot's own limiter does. */
export class GlobalLimit {
  /** How many requests were over the limit. */
  refused = 0;
  #used = 0;
  #resetAt = 0;

  /** Counts a request. Returns the seconds to wait, which are 0 if it may go ahead. */
  take(): number {
    const now = performance.now();
    if (now >= this.#resetAt) {
      this.#used = 0;
      this.#resetAt = now + SECOND;
    }
    if (++this.#used <= REQUESTS_A_SECOND) return 0;
    this.refused++;
    return Math.ceil(this.#resetAt - now) / SECOND;
  }
}
