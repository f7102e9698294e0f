import { type Bot, startBot } from '../bot/bot.js';
import { systemClock } from '../clock.js';
import { createLog } from '../log.js';
import type { Settings } from '../settings.js';
import { openStore } from '../store/open.js';
import { secureRandom } from '../tables/context.js';

/** Opens the store and runs the bot until a signal stops it. */
export async function runBot(settings: Settings & { token: string }, afterStop?: () => Promise<void>): Promise<Bot> {
  const log = createLog(settings.logLevel);
  const documents = await openStore({ url: settings.storeUrl, key: settings.storeKey, log });
  const services = { documents, clock: systemClock, log, random: secureRandom };
  const bot = await startBot(settings, services).catch(async (error: unknown) => {
    await documents.close();
    throw error;
  });
  async function stop(): Promise<void> {
    await bot.stop();
    await documents.close();
    await afterStop?.();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  return bot;
}
