import { LIVE_PREFIX, type LiveHandler } from '../live/handler.js';
import { startPlayground } from '../playground/playground.js';
import type { Settings } from '../settings.js';
import { runBot } from './run.js';

/** Never STORE_URL: test players must not reach a real bot's games. */
const PLAYGROUND_STORE = 'sqlite://data/playground.sqlite';

export async function playground(settings: Settings): Promise<void> {
  const { url, apiUrl, token, mount, close } = await startPlayground({ port: settings.port });
  const own = { apiUrl, token, storeUrl: PLAYGROUND_STORE, storeKey: undefined, guildId: undefined };
  const surroundings = { mountLive: (handler: LiveHandler) => mount(LIVE_PREFIX, handler), afterStop: close };
  await runBot({ ...settings, ...own, publicUrl: url, shards: 1, shardRange: undefined }, surroundings).catch(
    async (error: unknown) => {
      await close();
      throw error;
    },
  );
  console.error(`The playground is open at ${url}`);
}
