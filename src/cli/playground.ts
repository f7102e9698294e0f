import { UNSHARDED } from '../bot/shards.js';
import { startPlayground } from '../playground/playground.js';
import { hostServers } from '../service/http-servers.js';
import type { LifeCycle } from '../service/life-cycle.js';
import type { Settings } from '../settings.js';
import { runBot } from './run.js';

/** Never STORE_URL: test players must not reach a real bot's games. */
const PLAYGROUND_STORE = 'sqlite://data/playground.sqlite';
const PLAYGROUND_HISTORY = 'data/playground-messages.jsonl';

export async function playground(settings: Settings, life: LifeCycle): Promise<void> {
  const { url, apiUrl, token, mount, close } = await startPlayground({
    port: settings.port,
    history: PLAYGROUND_HISTORY,
  });
  life.onStop(close);
  const own = { apiUrl, token, storeUrl: PLAYGROUND_STORE, storeKey: undefined, guildId: undefined };
  await runBot({ ...settings, ...own, publicUrl: url }, UNSHARDED, life, {
    ...hostServers(settings, UNSHARDED, life),
    openLive: (handler, prefixes = []) => prefixes.map((prefix) => mount(prefix, handler)),
  });
  console.error(`The playground is open at ${url}`);
}
