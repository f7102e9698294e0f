import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { SECOND } from '../clock.js';
import type { Page, Services } from '../commands/game.js';
import { words } from '../games/common-words.js';
import { isRefusal, refuse } from '../games/refusal.js';
import { readBody } from '../request-body.js';
import { LARGEST_BODY, RateLimit } from './limits.js';
import { loadFiles } from './page.js';

/** It never rejects. */
export type LiveHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const PATH = /^\/([a-z\d-]+)\/(\d{1,4})\/([\w.]*)(?:\?.*)?$/;

const NOT_FOUND = refuse('not-found', words.page.notFound);
export const TOO_LARGE = refuse('too-large', words.page.tooLarge, { bytes: LARGEST_BODY });
const TOO_MANY = refuse('too-many', words.page.tooMany);
const UNAVAILABLE = refuse('unavailable', words.page.unavailable);

/** Any other refusal is of a request that is well-formed and untrue. */
const STATUSES: Readonly<Record<string, number>> = {
  malformed: 400,
  'unknown-link': 403,
  'not-found': 404,
  'already-counted': 409,
  'too-large': 413,
  misdirected: 421,
  'too-many': 429,
  unavailable: 503,
};
const UNTRUE = 422;

/** The shard that a request's path names. With several processes, the request must be handled by that shard's. */
export function shardInPath(url: string | undefined): number | undefined {
  const [, , shard] = PATH.exec(url ?? '') ?? [];
  return shard === undefined ? undefined : Number(shard);
}

/** Serves each game's page and its calls under `/<game>/<shard>/`. */
export function liveHandler(services: Services): LiveHandler {
  const pages = new Map(
    services.games.flatMap(({ name, page }) => (page ? [[name, { page, files: loadFiles(page) }] as const] : [])),
  );
  const limit = new RateLimit(services.clock);

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    page: Page,
    shard: number,
    name: string,
  ): Promise<object> {
    if (request.method !== 'POST' || !page.calls.includes(name)) return NOT_FOUND;
    const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
    const key = createHash('sha256').update(token).digest('base64url');
    const wait = limit.take(key);
    if (wait > 0) {
      response.setHeader('retry-after', Math.ceil(wait / SECOND));
      return TOO_MANY;
    }
    const body = await readBody(request, LARGEST_BODY);
    if (body === undefined) return TOO_LARGE;
    const visit = await page.admit(services, token, shard);
    if (isRefusal(visit)) return visit;
    limit.recognise(key);
    return page.answer(services, visit, name, String(body));
  }

  return async (request, response) => {
    const [, game = '', shard, name = ''] = PATH.exec(request.url ?? '') ?? [];
    const served = pages.get(game);
    if (!served) return send(response, NOT_FOUND);
    const file = served.files.get(name);
    if (file && (request.method === 'GET' || request.method === 'HEAD')) return file(request, response);
    try {
      send(response, await answer(request, response, served.page, Number(shard), name));
    } catch (err) {
      // A visitor who leaves in mid-request is no fault of ours.
      if (!request.errored) services.log.error({ err, game }, "A request of a game's page failed");
      send(response, UNAVAILABLE);
    }
  };
}

export function send(response: ServerResponse, answer: object): void {
  const status = isRefusal(answer) ? (STATUSES[answer.refused] ?? UNTRUE) : 200;
  // Hanging up spares us the rest of a body that we will not read.
  if (answer === TOO_LARGE || answer === TOO_MANY) response.setHeader('connection', 'close');
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(isRefusal(answer) ? { refused: answer.refused, message: answer.message } : answer));
}
