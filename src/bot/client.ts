import { Client, Options, SimpleShardingStrategy } from 'discord.js';
import { MINUTE, SECOND } from '../clock.js';
import { isHandshakeFailure, isUnreachable } from './discord-errors.js';
import { type Shards, shardIds } from './shards.js';

/**
 * A shard whose first connection fails goes on trying by itself, even after discord.js has given up the log-in for it.
 * So the log-in waits for that shard, where a new client would make a second session.
 */
class PatientSharding extends SimpleShardingStrategy {
  override async connect(): Promise<void> {
    try {
      await super.connect();
    } catch (error) {
      if (!isHandshakeFailure(error) && !isUnreachable(error)) throw error;
    }
  }
}

/** Interactions need no intent, and each carries all that its handler needs, so nothing is cached. */
export function createClient(apiUrl: string, shards: Shards): Client {
  const client = new Client({
    intents: [],
    shards: shardIds(shards),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    ws: { buildStrategy: (manager) => new PatientSharding(manager) },
    rest: {
      api: apiUrl,
      // Discord's global limit spares edits and follow-ups, but discord.js would hold them to it. See `Channels`.
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      // Each interaction token gets a request queue of its own.
      handlerSweepInterval: MINUTE,
      // discord.js would wait for any length of time, and the interaction would keep its place meanwhile.
      rejectOnRateLimit: ({ retryAfter, sublimitTimeout, method, route }) =>
        retryAfter > MINUTE ||
        // A limit apart from the route's own, as on editing old messages (30046), would hold up the table's presses.
        (sublimitTimeout > SECOND && method === 'PATCH' && route.startsWith('/channels/')),
    },
  });
  // Not as an option, where 1 counts as unset and lets a stray SHARD_COUNT in the environment decide.
  client.options.shardCount = shards.count;
  return client;
}
