import { createHash } from 'node:crypto';
import type { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import type { Page } from '../commands/page.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import { MinuteCounts } from './minute-counts.js';

const MOST_LOOKUPS = 4;

export const TOO_MANY = refuse('too-many', words.page.tooMany);

/** Someone who presents a token, in a request or on a socket. */
export interface Arrival {
  readonly page: Page;
  readonly shard: number;
  readonly token: string;
  readonly connection: Duplex;
}

/**
 * Looks up tokens that are not known to be good, a few at a time and one for each connection. A flood of guesses then
 * crowds neither the store nor a game in progress, and it can delay a fresh link but never refuse it. No address is
 * needed, which behind a proxy would be the same for everyone.
 */
class Lookups {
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

/** Lets in those who have a good link. Each link has an allowance of its own, and refusals use up nobody's. */
export class LinkChecks {
  readonly #services: Services;
  readonly #lookups = new Lookups();
  /** By their tokens' hashes, the links that have proved good. */
  readonly #links: MinuteCounts;

  constructor(services: Services) {
    this.#services = services;
    this.#links = new MinuteCounts(services.clock);
  }

  /** `most` is the link's allowance for a minute. Past it, `wait` is the time until it has a new one. */
  async admit(
    { page, shard, token, connection }: Arrival,
    most: number,
  ): Promise<{ readonly visit: unknown } | { readonly refusal: Refusal; readonly wait?: number }> {
    const key = createHash('sha256').update(token).digest('base64url');
    const look = async (): Promise<{ visit: unknown }> => ({ visit: await page.admit(this.#services, token, shard) });
    const count = this.#links.has(key) ? this.#links.of(key) : undefined;
    if (count && ++count.used > most) return { refusal: TOO_MANY, wait: count.until - this.#services.clock.now() };
    const found = await (count ? look() : this.#lookups.run(connection, look));
    if (!found) return { refusal: TOO_MANY };
    if (isRefusal(found.visit)) return { refusal: found.visit };
    if (!count) this.#links.of(key).used++;
    return found;
  }
}
