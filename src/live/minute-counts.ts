import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../clock.js';

const KEYS_REMEMBERED = 20_000;

export interface Count {
  used: number;
  /** When it starts again from 0. */
  readonly until: number;
}

/** Counts what each key does in a minute. */
export class MinuteCounts {
  readonly #clock: Clock;
  readonly #counts: LRUCache<string, Count>;

  /** Without `purges`, a key is remembered after its minute, for as long as there is room. */
  constructor(clock: Clock, { purges = false } = {}) {
    this.#clock = clock;
    this.#counts = new LRUCache({ max: KEYS_REMEMBERED, ...(purges && { ttl: MINUTE, ttlAutopurge: true }) });
  }

  has(key: string): boolean {
    return this.#counts.has(key);
  }

  /** The key's count for this minute, which the caller may change. */
  of(key: string): Count {
    const now = this.#clock.now();
    const known = this.#counts.get(key);
    if (known && now < known.until) return known;
    const fresh = { used: 0, until: now + MINUTE };
    this.#counts.set(key, fresh);
    return fresh;
  }
}
