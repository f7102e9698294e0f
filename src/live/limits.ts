import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { type Clock, MINUTE, SECOND } from '../clock.js';

/** Of a request's body, and of a socket's message. */
export const LARGEST_BODY = 32 * 1024;
/** A minute's requests. A run takes two, so this is a new run every second. */
export const LINK_REQUESTS = 120;
/** A minute's messages from all of one player's pages. Past this they are refused, and past twice this, cut off. */
export const PLAYER_MESSAGES = 300;
/** A minute's connections through one link. */
export const LINK_CONNECTIONS = 60;
/** Of one player. The oldest makes way. */
export const PLAYER_SOCKETS = 8;
/** Of one process. */
export const MOST_SOCKETS = 5000;
/** Of plain HTTP connections, and again of sockets that have yet to show a good link. The oldest makes way. */
export const MOST_STRANGERS = 2000;
/** For a request to arrive, or a socket's first message. */
export const REQUEST_TIME = 10 * SECOND;
/** A socket that has not answered one ping by the next is cut off. */
export const PING_INTERVAL = 30 * SECOND;
/** The bytes that may wait for a slow reader. */
export const LARGEST_BACKLOG = 1024 * 1024;

const KEYS_REMEMBERED = 20_000;
const MOST_LOOKUPS = 4;

/** Counts what each key does in a minute. */
export class Tally {
  readonly #clock: Clock;
  readonly #counts = new LRUCache<string, { used: number; since: number }>({ max: KEYS_REMEMBERED });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  has(key: string): boolean {
    return this.#counts.has(key);
  }

  /** Counts one more. `wait` is the time until the count starts again. */
  add(key: string): { readonly used: number; readonly wait: number } {
    const now = this.#clock.now();
    const known = this.#counts.get(key);
    const count = known && now < known.since + MINUTE ? known : { used: 0, since: now };
    this.#counts.set(key, count);
    return { used: ++count.used, wait: count.since + MINUTE - now };
  }
}

/**
 * Looks up tokens that are not known to be good, a few at a time and one for each connection. A flood of guesses then
 * crowds neither the store nor a game in progress, and it can delay a fresh link but never refuse it. No address is
 * needed, which behind a proxy would be the same for everyone.
 */
export class Lookups {
  readonly #queue = pLimit(MOST_LOOKUPS);
  readonly #waiting = new WeakSet<object>();

  /** Gives nothing if the connection has one waiting already, or has gone before its turn. */
  async run<Result>(
    connection: { readonly destroyed: boolean },
    look: () => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.#waiting.has(connection)) return undefined;
    this.#waiting.add(connection);
    try {
      return await this.#queue(() => (connection.destroyed ? undefined : look()));
    } finally {
      this.#waiting.delete(connection);
    }
  }
}

/** Adds a newcomer to a set. Gives the oldest, which has left it, if there was no room for both. */
export function makeWay<Member>(members: Set<Member>, newcomer: Member, most: number): Member | undefined {
  const [oldest] = members.add(newcomer);
  return oldest !== undefined && members.size > most && members.delete(oldest) ? oldest : undefined;
}
