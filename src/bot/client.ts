import { Client, Options } from 'discord.js';
import { MINUTE } from '../clock.js';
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
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > MINUTE,
    },
  });
  // Not as an option, where 1 counts as unset and lets a stray SHARD_COUNT in the environment decide.
  client.options.shardCount = shards.count;
  return client;
}
