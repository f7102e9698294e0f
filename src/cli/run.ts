import { type Bot, startBot } from '../bot/bot.js';
import { systemClock } from '../clock.js';
import { type LiveHandler, liveHandler } from '../live/handler.js';
import { type LiveServer, startLiveServer } from '../live/server.js';
import { createLog } from '../log.js';
import type { Settings } from '../settings.js';
import { openStore } from '../store/open.js';
import { liveSite } from '../tables/cat/live-site.js';
import { secureRandom } from '../tables/context.js';

interface Surroundings {
  /** Serves the live cat page on a server that is already listening, in place of one on `PORT`. */
  mountLive?(handler: LiveHandler): void;
  afterStop?(): Promise<void>;
}

/** Opens the store and runs the bot until a signal stops it. */
export async function runBot(
  settings: Settings & { token: string },
  { mountLive, afterStop }: Surroundings = {},
): Promise<Bot> {
  const log = createLog(settings.logLevel);
  const documents = await openStore({ url: settings.storeUrl, key: settings.storeKey, log });
  const live = settings.publicUrl ? liveSite(settings.publicUrl) : undefined;
  const services = { documents, clock: systemClock, log, random: secureRandom, live };
  let liveServer: LiveServer | undefined;
  async function serve(): Promise<Bot> {
    if (live && mountLive) mountLive(liveHandler(services, live));
    else if (live) liveServer = await startLiveServer(liveHandler(services, live), settings.port, settings.host);
    return startBot(settings, services);
  }
  const bot = await serve().catch(async (error: unknown) => {
    await liveServer?.close();
    await documents.close();
    throw error;
  });
  async function stop(): Promise<void> {
    await liveServer?.close();
    await bot.stop();
    await documents.close();
    await afterStop?.();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  return bot;
}
