import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../clock.js';

export const LARGEST_BODY = 32 * 1024;
/** A minute's requests. A run takes two, so this is a new run every second. */
export const LINK_REQUESTS = 120;
export const STRANGER_REQUESTS = 1200;
const LINKS_REMEMBERED = 20_000;

interface Allowance {
  used: number;
  since: number;
}

/**
 * Each link that has proved good has an allowance of its own, and all other requests share one. So a flood of guesses
 * cannot stop a game in progress, and no address is needed, which behind a proxy would be the same for everyone.
 */
export class RateLimit {
  readonly #clock: Clock;
  readonly #links = new LRUCache<string, Allowance>({ max: LINKS_REMEMBERED });
  readonly #strangers: Allowance = { used: 0, since: 0 };

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Counts a request. Returns the milliseconds to wait, which are 0 if it may go ahead. */
  take(key: string): number {
    const own = this.#links.get(key);
    const allowance = own ?? this.#strangers;
    const now = this.#clock.now();
    if (now >= allowance.since + MINUTE) Object.assign(allowance, { used: 0, since: now });
    return ++allowance.used <= (own ? LINK_REQUESTS : STRANGER_REQUESTS) ? 0 : allowance.since + MINUTE - now;
  }

  /** Gives a link that turned out to be good its own allowance. */
  recognise(key: string): void {
    if (!this.#links.has(key)) this.#links.set(key, { used: 1, since: this.#clock.now() });
  }
}
