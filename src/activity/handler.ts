import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Shards } from '../bot/shards.js';
import { Launches } from '../commands/activity/launches.js';
import type { Site } from '../commands/page.js';
import { builtFiles } from '../commands/pages/built-files.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/activity-words.js';
import { isRefusal, phraseOf, refuse } from '../games/refusal.js';
import { readBody, sendJson } from '../http.js';
import { parseJson } from '../json.js';
import { headersFor, loadFiles } from '../live/files.js';
import type { LiveHandler, PageHandler } from '../live/handler.js';
import { WORDS_FILE, wordsFile } from '../live/words.js';
import { packagePath } from '../paths.js';
import { placeOf, shardOf } from '../tables/place.js';
import { type Application, DiscordIdentity } from './discord.js';
import { SignInLimits } from './limits.js';
import { launchWaiting, MALFORMED, type SignInParts, signIn } from './sign-in.js';

/** Discord opens an Activity at the root. Its other paths start with `parlor`, which no game may be named. */
export const ACTIVITY_PREFIXES = ['/?frame_id=', '/parlor/'];
const PATH = /^\/parlor\/(\d{1,4})\/([\w.-]+)$/;
const LARGEST_BODY = 1024;
/** The Activity's page frames the games' pages, and Discord's clients frame it. */
const FRAMED_BY = [
  "'self'",
  ...['discord.com', 'discordapp.com'].flatMap((host) => [`https://${host}`, `https://*.${host}`]),
];

const UNAVAILABLE = refuse('unavailable', words.refusal.unavailable);
const STATUSES: Readonly<Record<string, number>> = { malformed: 400, 'too-many': 429, unavailable: 503 };
const FORBIDDEN = 403;
const CALLS = new Map<string, (parts: SignInParts, body: unknown, shard: number) => object | Promise<object>>([
  ['sign-in', signIn],
  ['launch', launchWaiting],
]);

/** What a site has besides, if it is also an Activity. */
export function activitySite(): Required<Pick<Site, 'launches' | 'framedBy'>> {
  return { launches: new Launches(), framedBy: FRAMED_BY };
}

function sendAnswer(response: ServerResponse, answer: object): void {
  // Hanging up spares us the rest of a body that we will not read.
  if (answer === MALFORMED) response.setHeader('connection', 'close');
  const status = isRefusal(answer) ? (STATUSES[answer.refused] ?? FORBIDDEN) : 200;
  sendJson(response, status, isRefusal(answer) ? { refused: answer.refused, phrase: phraseOf(answer) } : answer);
}

/** Adds the Activity's page and its sign-in to the handler of the games' pages, if the site is an Activity. */
export function withActivity(
  others: PageHandler,
  services: Services,
  application: Application,
  shards: Shards,
): LiveHandler {
  const launches = services.site?.launches;
  if (!launches) return others;
  const parts: SignInParts = {
    services,
    launches,
    pages: others.pages,
    discord: new DiscordIdentity(application, services),
    limits: new SignInLimits(services.clock, shards),
  };
  const files = new Map([
    ...loadFiles(builtFiles('activity'), FRAMED_BY),
    [WORDS_FILE, wordsFile(services, headersFor(FRAMED_BY))],
  ]);
  const html = readFileSync(packagePath('dist/web/activity/index.html'), 'utf8');

  /** Any process can answer this. The page then asks the shard of the server that Discord's query names. */
  function sendPage(response: ServerResponse, query: URLSearchParams, clientId: string): void {
    const shard = shardOf(placeOf(query.get('guild_id'), '').scope, shards.count);
    response.writeHead(200, { ...headersFor(FRAMED_BY), 'content-type': 'text/html; charset=utf-8' });
    response.end(html.replaceAll('%SHARD%', String(shard)).replace('%CLIENT_ID%', clientId));
  }

  const handler = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const [path = '', search] = (request.url ?? '').split('?');
    const query = new URLSearchParams(search);
    const [, shard, name = ''] = PATH.exec(path) ?? [];
    const isPost = request.method === 'POST';
    const file = isPost ? undefined : files.get(name);
    const call = isPost ? CALLS.get(name) : undefined;
    if (file && shard) return file(request, response);
    if (!call && !(path === '/' && query.has('frame_id'))) return others(request, response);
    try {
      const clientId = await application.id;
      if (!call) return sendPage(response, query, clientId);
      // A visitor may leave in mid-request.
      const body = await readBody(request, LARGEST_BODY).catch(() => undefined);
      sendAnswer(response, await call(parts, parseJson(body), Number(shard)));
    } catch (err) {
      services.log.error({ err }, 'A sign-in to the Activity failed');
      sendAnswer(response, UNAVAILABLE);
    }
  };
  return Object.assign(handler, { upgrade: others.upgrade });
}
