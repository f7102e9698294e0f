import { onTestFinished } from 'vitest';
import { liveHandler, type PageHandler } from '../../src/live/handler.js';
import { startLiveServer } from '../../src/live/server.js';
import { buttonsOf } from '../../src/playground/index.js';
import { startParlor } from './parlor.js';

/** The address in an answer to `/play`, Open board or `/cat live`. */
export const addressIn = (message): string => buttonsOf(message).find(({ url }) => url).url;

/** The address of the board that `/play` gives this player. */
export const addressFor = async (actor): Promise<string> => addressIn((await actor.command('play')).message);

/** `startParlor` with its pages, which stay on one port through restarts. `timers` time the sockets. */
export async function startParlorWithPages({ shards = 1, timers = undefined, ...options } = {}) {
  let pages: PageHandler;
  const server = await startLiveServer(
    Object.assign((request, response) => pages(request, response), { upgrade: (...given) => pages.upgrade(...given) }),
    0,
    '127.0.0.1',
  );
  const site = { publicUrl: `http://127.0.0.1:${server.port}`, shards, ...options.services?.site };
  const parlor = await startParlor({ ...options, services: { ...options.services, site } });
  const { restart } = parlor;
  pages = liveHandler(parlor.services, timers);
  onTestFinished(async () => {
    await pages.close();
    await server.close();
  });
  return Object.assign(parlor, {
    site,
    addressFor,
    async restart() {
      await pages.close();
      await restart();
      pages = liveHandler(parlor.services, timers);
    },
  });
}
