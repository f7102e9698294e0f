import { Client, Options } from 'discord.js';
import { MINUTE } from '../clock.js';

/** Interactions need no intent, and each carries all that its handler needs, so nothing is cached. */
export function createClient(apiUrl: string): Client {
  return new Client({
    intents: [],
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    rest: {
      api: apiUrl,
      // Discord's global limit spares edits and follow-ups, but discord.js would hold them to it.
      globalRequestsPerSecond: Number.MAX_SAFE_INTEGER,
      // Each interaction token gets a request queue of its own.
      handlerSweepInterval: MINUTE,
    },
  });
}
