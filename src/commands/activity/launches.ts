import { LRUCache } from 'lru-cache';
import type { Target } from '../../activity/protocol.js';
import { HOUR } from '../../clock.js';
import type { Person } from '../../games/table.js';

const REMEMBERED = { max: 20_000, ttl: 6 * HOUR, ttlAutopurge: true };

export interface Instance {
  /** The player who launched it or signed in to it first. */
  readonly opener: string;
  /** The table that was last opened in it. */
  readonly table?: Target | undefined;
}

export interface Launch {
  /** With their nickname in the server, which a sign-in does not give. */
  readonly player: Person;
  /** What they asked for, until it has been opened. */
  readonly wanted?: Target | undefined;
}

/**
 * What each instance of the Activity was launched for, which Discord does not tell its page. It is only in memory: a
 * launch and its sign-in reach the same process, and after a restart the player gets their own table.
 */
export class Launches {
  readonly #instances = new LRUCache<string, Instance>(REMEMBERED);
  readonly #launches = new LRUCache<string, Launch>(REMEMBERED);

  instance(id: string): Instance | undefined {
    return this.#instances.get(id);
  }

  of(instance: string, userId: string): Launch | undefined {
    return this.#launches.get(`${instance}/${userId}`);
  }

  /** Notes a player in an instance, with what is yet to be opened for them. */
  note(instance: string, { id, name }: Person, wanted?: Target): void {
    this.#launches.set(`${instance}/${id}`, { player: { id, name }, wanted });
    this.#instances.set(instance, { opener: id, ...this.instance(instance) });
    this.show(instance, wanted);
  }

  /** Makes a table the one that those who join will watch. */
  show(instance: string, table: Target | undefined): void {
    const known = this.instance(instance);
    if (known && table?.id) this.#instances.set(instance, { ...known, table });
  }

  forget(userId: string): void {
    for (const [key, { player }] of [...this.#launches]) if (player.id === userId) this.#launches.delete(key);
    for (const [key, { opener }] of [...this.#instances]) if (opener === userId) this.#instances.delete(key);
  }
}
