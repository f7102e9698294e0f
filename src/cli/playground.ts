import { startPlayground } from '../playground/playground.js';
import type { Settings } from '../settings.js';
import { runBot } from './run.js';

/** Never STORE_URL: test players must not reach a real bot's games. */
const PLAYGROUND_STORE = 'sqlite://data/playground.sqlite';

export async function playground(settings: Settings): Promise<void> {
  const { url, apiUrl, token, close } = await startPlayground({ port: settings.port });
  const own = { apiUrl, token, storeUrl: PLAYGROUND_STORE, storeKey: undefined, guildId: undefined };
  await runBot({ ...settings, ...own, shards: 1, shardRange: undefined }, close).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  console.error(`The playground is open at ${url}`);
}
