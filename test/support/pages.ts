import { onTestFinished } from 'vitest';
import { activitySite, withActivity } from '../../src/activity/handler.js';
import { type LiveHandler, liveHandler, type PageHandler } from '../../src/live/handler.js';
import { startLiveServer } from '../../src/live/server.js';
import { BOT, buttonsOf } from '../../src/playground/index.js';
import { startParlor } from './parlor.js';

/** The address in an answer to `/play`, Open board or `/cat live`. */
export const addressIn = (message): string => buttonsOf(message).find(({ url }) => url).url;

/** The address of the board that `/play` gives this player. */
export const addressFor = async (actor): Promise<string> => addressIn((await actor.command('play')).message);

/**
 * `startParlor` with its pages, which stay on one port through restarts. `timers` time the sockets.
 * `activity` turns the Activity on, and may give another `clientSecret`.
 */
export async function startParlorWithPages({ shards = 1, timers = undefined, activity = undefined, ...options } = {}) {
  let pages: PageHandler;
  let handler: LiveHandler;
  const server = await startLiveServer(
    Object.assign((request, response) => handler(request, response), {
      upgrade: (...given) => pages.upgrade(...given),
    }),
    0,
    '127.0.0.1',
  );
  const site = {
    publicUrl: `http://127.0.0.1:${server.port}`,
    shards,
    ...(activity && activitySite()),
    ...options.services?.site,
  };
  const parlor = await startParlor({ ...options, services: { ...options.services, site } });
  const { restart } = parlor;
  const { apiUrl, token, oauth } = parlor.discord;
  const application = { id: Promise.resolve(BOT.id), apiUrl, token, clientSecret: oauth.clientSecret, ...activity };
  function servePages() {
    pages = liveHandler(parlor.services, timers);
    handler = withActivity(pages, parlor.services, application, { count: shards, first: 0, last: shards - 1 });
  }
  servePages();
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
      servePages();
    },
  });
}
