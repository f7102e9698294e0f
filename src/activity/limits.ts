import { LRUCache } from 'lru-cache';
import pThrottle from 'p-throttle';
import type { Shards } from '../bot/shards.js';
import { type Clock, MINUTE, SECOND } from '../clock.js';
import { words } from '../games/activity-words.js';
import { type Refusal, refuse } from '../games/refusal.js';

export const BUSY = refuse('too-many', words.refusal.busy);

/**
 * A minute's sign-ins that fail or are under way, for each key and in all. Until its code is exchanged a sign-in could
 * be anyone's, so those with something to show for themselves have allowances that a stranger cannot reach.
 */
export const TRIES = {
  /** In an instance that is known to be real, by the player who opened it. */
  instance: { each: 20, all: 400 },
  /** From a channel with a running duel, by its scope. */
  duel: { each: 20, all: 100 },
  unknown: { each: 30, all: 30 },
} as const;
export const PLAYER_SIGN_INS = 20;
/** With the bot's token, in all its processes: most of what `Channels` leaves of Discord's 50. */
const LOOK_UPS_A_SECOND = 8;
const LONGEST_WAIT = 8 * SECOND;

interface Count {
  used: number;
  readonly since: number;
}

/** Bounds what sign-ins make this process ask of Discord. */
export class SignInLimits {
  readonly #clock: Clock;
  readonly #counts = new LRUCache<string, Count>({ max: 20_000, ttl: MINUTE, ttlAutopurge: true });
  readonly #waiting = new Set<string>();
  readonly #interval: number;
  readonly #throttle: () => Promise<void>;

  constructor(clock: Clock, { count, first, last }: Shards) {
    this.#clock = clock;
    this.#interval = (SECOND * count) / (last - first + 1) / LOOK_UPS_A_SECOND;
    this.#throttle = pThrottle({ limit: 1, interval: this.#interval })(async () => {});
  }

  /** Takes a try if one is left. Returns the function that gives it back. */
  takeTry(kind: keyof typeof TRIES, key = ''): (() => void) | undefined {
    const all = this.#count(kind);
    if (all.used >= TRIES[kind].all) return undefined;
    const own = this.#count(`${kind}/${key}`);
    if (own.used >= TRIES[kind].each) return undefined;
    const add = (change: number): void => {
      for (const count of [all, own]) count.used += change;
    };
    add(1);
    return () => add(-1);
  }

  /** Waits for a player's turn to use the bot's token. Each has one place in the queue, so none can fill it. */
  async turnOf(userId: string): Promise<Refusal | undefined> {
    const isQueueFull = this.#waiting.size * this.#interval > LONGEST_WAIT;
    if (++this.#count(`player/${userId}`).used > PLAYER_SIGN_INS || this.#waiting.has(userId) || isQueueFull)
      return BUSY;
    this.#waiting.add(userId);
    await this.#throttle();
    this.#waiting.delete(userId);
    return undefined;
  }

  #count(key: string): Count {
    const [known, now] = [this.#counts.get(key), this.#clock.now()];
    if (known && now < known.since + MINUTE) return known;
    const fresh = { used: 0, since: now };
    this.#counts.set(key, fresh);
    return fresh;
  }
}
