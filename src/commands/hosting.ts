// Parlor as the host of a channel, where it speaks with nobody asking.
import { words } from '../games/common-words.js';
import { type Refusal, refuse } from '../games/refusal.js';
import type { Table } from '../games/table.js';
import type { Sayable } from '../render/message.js';
import type { Place } from '../tables/place.js';
import type { Call } from './call.js';
import type { Services } from './services.js';

/** What a hosted table's work can do. Posts of one `name` within a few minutes count as one. An outage throws. */
export interface Hosting {
  readonly services: Services;
  readonly place: Place;
  /**
   * The channel is the table's by default. It is `gone` only if deleted: Discord answers a bot that was removed as it
   * does one that lacks View Channel for a while.
   */
  post(message: Sayable, name: string, channel?: string): Promise<'sent' | 'refused' | 'gone'>;
  /** Posts the table's board afresh, and shrinks the one before. */
  postBoard(table: Table, ping: readonly string[], name: string): Promise<void>;
  /** A new public thread of the channel, unless Discord allows none. It is put away after `idleFor` or somewhat more. */
  openThread(name: string, idleFor: number): Promise<string | undefined>;
}

/** Why the bot cannot host where the caller is, if it cannot. */
export async function hostingFault(call: Call): Promise<Refusal | undefined> {
  const lacking = await call.lackedPermissions();
  if (!lacking) return refuse('not-in-server', words.hosting.absent);
  const needed = lacking.filter((name) => name !== 'createPublicThreads');
  if (needed.length === 0) return undefined;
  const permissions = { and: needed.map((name) => words.hosting.permission[name]) };
  return refuse('lacks-permission', words.hosting.lacks, { permissions });
}
