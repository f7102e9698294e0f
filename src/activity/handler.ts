import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Shards } from '../bot/shards.js';
import { Launches } from '../commands/activity/launches.js';
import type { Site } from '../commands/page.js';
import { builtFiles } from '../commands/pages/built-files.js';
import { pagesOf } from '../commands/pages/index.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/activity-words.js';
import { isRefusal, phraseOf, refuse } from '../games/refusal.js';
import { headersFor, loadFiles } from '../live/files.js';
import type { LiveHandler } from '../live/handler.js';
import { WORDS_FILE, wordsFile } from '../live/words.js';
import { packagePath } from '../paths.js';
import { readBody } from '../request-body.js';
import { placeOf, shardOf } from '../tables/place.js';
import { type Application, DiscordIdentity } from './discord.js';
import { SignInLimits } from './limits.js';
import { launchWaiting, MALFORMED, type SignInParts, signIn } from './sign-in.js';

/** Discord opens an Activity at the root. Its other paths have a name that no game can take, and then a shard. */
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

async function readJson(request: IncomingMessage): Promise<unknown> {
  try {
    return JSON.parse(String(await readBody(request, LARGEST_BODY)));
  } catch {
    return undefined;
  }
}

function send(response: ServerResponse, answer: object): void {
  // Hanging up spares us the rest of a body that we will not read.
  if (answer === MALFORMED) response.setHeader('connection', 'close');
  const status = isRefusal(answer) ? (STATUSES[answer.refused] ?? FORBIDDEN) : 200;
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(isRefusal(answer) ? { refused: answer.refused, phrase: phraseOf(answer) } : answer));
}

/** Adds the Activity's page and its sign-in to the handler of the games' pages, if the site is an Activity. */
export function withActivity(
  others: LiveHandler,
  services: Services,
  application: Application,
  shards: Shards,
): LiveHandler {
  const launches = services.site?.launches;
  if (!launches) return others;
  const parts: SignInParts = {
    services,
    launches,
    pages: pagesOf(services),
    discord: new DiscordIdentity(application, services),
    limits: new SignInLimits(services.clock, shards),
  };
  const files = new Map([
    ...loadFiles({ files: builtFiles('activity') }, FRAMED_BY),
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
    const [file, call] = request.method === 'POST' ? [undefined, CALLS.get(name)] : [files.get(name), undefined];
    if (file && shard) return file(request, response);
    if (!call && !(path === '/' && query.has('frame_id'))) return others(request, response);
    try {
      const clientId = await application.id;
      if (call) send(response, await call(parts, await readJson(request), Number(shard)));
      else sendPage(response, query, clientId);
    } catch (err) {
      services.log.error({ err }, 'A sign-in to the Activity failed');
      send(response, UNAVAILABLE);
    }
  };
  return Object.assign(handler, { upgrade: others.upgrade });
}
