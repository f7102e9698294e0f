import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import { SECOND } from '../clock.js';
import { isRefusal, type Refusal, refuse } from '../games/refusal.js';
import { type Claim, LiveRuns } from '../tables/cat/live-runs.js';
import { hashOf, type LiveSite } from '../tables/cat/live-site.js';
import type { TableContext } from '../tables/context.js';
import { LARGEST_BODY, RateLimit, readLimited } from './limits.js';
import { loadPage } from './page.js';

/** It never rejects. */
export type LiveHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export const LIVE_PREFIX = '/cat/';
const PATH = /^\/cat\/(\d{1,4})\/([\w.]*)(?:\?.*)?$/;

/** Enough for thousands of points. */
const MOST_JUMPS = 3000;
const tick = z.int().nonnegative();
const claimSchema = z.strictObject({ ticket: z.string(), jumps: z.array(tick).max(MOST_JUMPS), ticks: tick });

const NOT_FOUND = refuse('not-found', 'There is nothing here. `/cat live` in Discord gives you a link.');
const MALFORMED = refuse('malformed', 'A run is a JSON object of exactly `ticket`, `jumps` and `ticks`.');
export const TOO_LARGE = refuse('too-large', `A request may have at most ${LARGEST_BODY} bytes.`);
const TOO_MANY = refuse('too-many', 'Too many requests. Wait a minute and try again.');
const UNAVAILABLE = refuse('unavailable', 'The bot cannot reach its storage just now. Try again in a moment.');

/** Any other refusal is of a run that is well-formed and untrue. */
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
  const [, shard] = PATH.exec(url ?? '') ?? [];
  return shard === undefined ? undefined : Number(shard);
}

/** Serves the live page and its two calls under `/cat/<shard>/`. */
export function liveHandler(context: TableContext, site: LiveSite): LiveHandler {
  const page = loadPage();
  const runs = new LiveRuns(context, site);
  const limit = new RateLimit(context.clock);

  async function answer(
    request: IncomingMessage,
    response: ServerResponse,
    shard: number,
    name: string,
  ): Promise<object> {
    if (request.method !== 'POST' || (name !== 'runs' && name !== 'scores')) return NOT_FOUND;
    const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
    const wait = limit.take(hashOf(token));
    if (wait > 0) {
      response.setHeader('retry-after', Math.ceil(wait / SECOND));
      return TOO_MANY;
    }
    const body = await readLimited(request);
    if (body === undefined) return TOO_LARGE;
    const visit = await runs.admit(token, shard);
    if (isRefusal(visit)) return visit;
    limit.recognise(hashOf(token));
    if (name === 'runs') return runs.issue(visit);
    const claim = parseClaim(body);
    return isRefusal(claim) ? claim : runs.submit(visit, claim);
  }

  return async (request, response) => {
    const [, shard, name] = PATH.exec(request.url ?? '') ?? [];
    if (name === undefined) return send(response, NOT_FOUND);
    const file = page.get(name);
    if (file && (request.method === 'GET' || request.method === 'HEAD')) return file(request, response);
    try {
      send(response, await answer(request, response, Number(shard), name));
    } catch (err) {
      // A visitor who leaves in mid-request is no fault of ours.
      if (!request.errored) context.log.error({ err }, 'A request of the live cat page failed');
      send(response, UNAVAILABLE);
    }
  };
}

function parseClaim(body: string): Claim | Refusal {
  try {
    return claimSchema.parse(JSON.parse(body));
  } catch {
    return MALFORMED;
  }
}

export function send(response: ServerResponse, answer: object): void {
  const status = isRefusal(answer) ? (STATUSES[answer.refused] ?? UNTRUE) : 200;
  // Hanging up spares us the rest of a body that we will not read.
  if (answer === TOO_LARGE || answer === TOO_MANY) response.setHeader('connection', 'close');
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify(answer));
}
