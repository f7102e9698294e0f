import { Client, Options } from 'discord.js';
import { MINUTE, SECOND } from '../clock.js';
import { type Shards, shardIds } from './shards.js';

/** Interactions need no intent, and each carries all that its handler needs, so nothing is cached. */
export function createClient(apiUrl: string, shards: Shards): Client {
  const client = new Client({
    intents: [],
    shards: shardIds(shards),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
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
