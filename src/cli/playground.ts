import { UNSHARDED } from '../bot/shards.js';
import { sendText } from '../http.js';
import { startPlayground } from '../playground/playground.js';
import type { LifeCycle } from '../service/life-cycle.js';
import { startMonitor } from '../service/monitor.js';
import { statusPages } from '../service/status.js';
import { DEFAULT_PORT, type Settings } from '../settings.js';
import { runBot } from './run.js';

/** Never STORE_URL: test players must not reach a real bot's games. */
const PLAYGROUND_STORE = 'sqlite://data/playground.sqlite';
const PLAYGROUND_HISTORY = 'data/playground-messages.jsonl';

export async function playground(settings: Settings, life: LifeCycle): Promise<void> {
  const { url, apiUrl, token, discord, mount, mapActivity, close } = await startPlayground({
    port: settings.port ?? DEFAULT_PORT,
    history: PLAYGROUND_HISTORY,
  });
  life.onStop(close);
  mapActivity(url);
  const own = { apiUrl, token, clientSecret: discord.oauth.clientSecret, storeUrl: PLAYGROUND_STORE, publicUrl: url };
  const unused = { storeKey: undefined, guildId: undefined };
  await runBot({ ...settings, ...own, ...unused }, UNSHARDED, life, {
    openMonitor(checkAll) {
      const answerStatus = statusPages(checkAll);
      mount('/health', (request, response) => answerStatus(request, response) || sendText(response, 404, 'Not found.'));
      return startMonitor(settings, life, checkAll);
    },
    openLive: (handler, prefixes = []) => prefixes.map((prefix) => mount(prefix, handler)),
  });
  console.error(`The playground is open at ${url}`);
}
