import { createHash } from 'node:crypto';
import type { Duplex } from 'node:stream';
import type { Page } from '../commands/page.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import { Lookups, Tally } from './limits.js';

export const TOO_MANY = refuse('too-many', words.page.tooMany);

/** Someone who presents a token, in a request or on a socket. */
export interface Arrival {
  readonly page: Page;
  readonly shard: number;
  readonly token: string;
  readonly connection: Duplex;
}

/** Lets in those who have a good link. Each link has an allowance of its own, and refusals use up nobody's. */
export class LinkChecks {
  readonly #services: Services;
  readonly #lookups = new Lookups();
  readonly #links: Tally;

  constructor(services: Services) {
    this.#services = services;
    this.#links = new Tally(services.clock);
  }

  /** `most` is the link's allowance for a minute. Past it, `wait` is the time until it has a new one. */
  async admit(
    { page, shard, token, connection }: Arrival,
    most: number,
  ): Promise<{ readonly visit: unknown } | { readonly refusal: Refusal; readonly wait?: number }> {
    const key = createHash('sha256').update(token).digest('base64url');
    const look = async (): Promise<{ visit: unknown }> => ({ visit: await page.admit(this.#services, token, shard) });
    const count = this.#links.has(key) ? this.#links.add(key) : undefined;
    if (count && count.used > most) return { refusal: TOO_MANY, wait: count.wait };
    const found = await (count ? look() : this.#lookups.run(connection, look));
    if (!found) return { refusal: TOO_MANY };
    if (isRefusal(found.visit)) return { refusal: found.visit };
    if (!count) this.#links.add(key);
    return found;
  }
}
