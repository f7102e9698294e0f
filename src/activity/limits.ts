import pThrottle from 'p-throttle';
import { requestInterval, type Shards } from '../bot/shards.js';
import { type Clock, SECOND } from '../clock.js';
import { words } from '../games/activity-words.js';
import { type Refusal, refuse } from '../games/refusal.js';
import { MinuteCounts } from '../live/minute-counts.js';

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

/** Bounds what sign-ins make this process ask of Discord. */
export class SignInLimits {
  readonly #counts: MinuteCounts;
  readonly #waiting = new Set<string>();
  readonly #interval: number;
  readonly #throttle: () => Promise<void>;

  constructor(clock: Clock, shards: Shards) {
    this.#counts = new MinuteCounts(clock, { purges: true });
    this.#interval = requestInterval(shards, LOOK_UPS_A_SECOND);
    this.#throttle = pThrottle({ limit: 1, interval: this.#interval })(async () => {});
  }

  /** Takes a try if one is left. Returns the function that gives it back. */
  takeTry(kind: keyof typeof TRIES, key = ''): (() => void) | undefined {
    const all = this.#counts.of(kind);
    if (all.used >= TRIES[kind].all) return undefined;
    const own = this.#counts.of(`${kind}/${key}`);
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
    const used = ++this.#counts.of(`player/${userId}`).used;
    if (used > PLAYER_SIGN_INS || this.#waiting.has(userId) || isQueueFull) return BUSY;
    this.#waiting.add(userId);
    await this.#throttle();
    this.#waiting.delete(userId);
    return undefined;
  }
}
