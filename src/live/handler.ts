import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type Clock, SECOND, systemClock } from '../clock.js';
import type { Page } from '../commands/page.js';
import { pagesOf } from '../commands/pages/index.js';
import type { Services } from '../commands/services.js';
import { words } from '../games/common-words.js';
import { isRefusal, phraseOf, refuse } from '../games/refusal.js';
import { ENGLISH, type Language } from '../games/words.js';
import { readBody, sendJson } from '../http.js';
import { headersFor, loadFiles } from './files.js';
import { LARGEST_BODY, LINK_REQUESTS } from './limits.js';
import { LinkChecks, TOO_MANY } from './link-checks.js';
import { Sockets } from './sockets.js';
import { browserLanguage, WORDS_FILE, wordsFile } from './words.js';

export type Upgrade = (request: IncomingMessage, connection: Duplex, head: Buffer) => void;

export interface LiveHandler {
  /** It never rejects. */
  (request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Takes a request for a WebSocket. */
  readonly upgrade?: Upgrade | undefined;
}

export interface PageHandler extends LiveHandler {
  readonly upgrade: Upgrade;
  /** By the name that their paths start with. */
  readonly pages: ReadonlyMap<string, Page>;
  /** Hangs up the sockets, and finishes their requests. */
  close(): Promise<void>;
}

const PATH = /^\/([a-z\d-]+)\/(\d{1,4})\/([\w.-]*)(?:\?.*)?$/;

const NOT_FOUND = refuse('not-found', words.page.notFound);
export const TOO_LARGE = refuse('too-large', words.page.tooLarge, { bytes: LARGEST_BODY });
const UNAVAILABLE = refuse('unavailable', words.page.unavailable);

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
/** For any other refusal: the request is well-formed, and what it claims is not so. */
const UNPROCESSABLE = 422;

/** The shard that a request's path names. With several processes, the request must be handled by that shard's. */
export function shardInPath(url: string | undefined): number | undefined {
  const [, , shard] = PATH.exec(url ?? '') ?? [];
  return shard === undefined ? undefined : Number(shard);
}

/** Serves each page, its calls and its socket under `/<name>/<shard>/`. `timers` time the sockets. */
export function liveHandler(services: Services, timers: Clock = systemClock): PageHandler {
  const pages = pagesOf(services);
  const files = new Map([...pages].map(([name, page]) => [name, loadFiles(page.files, services.site?.framedBy)]));
  const translations = wordsFile(services, headersFor(["'none'"]));
  const linkChecks = new LinkChecks(services);
  const sockets = new Sockets(services, linkChecks, timers);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, game = '', shard, name = ''] = PATH.exec(request.url ?? '') ?? [];
    const page = pages.get(game);
    const file = files.get(game)?.get(name) ?? (page && name === WORDS_FILE ? translations : undefined);
    // The browser's language serves until the link names its player's.
    let locale = browserLanguage(request);
    const reply = (answer: object): void => sendAnswer(response, answer, services.language(locale));
    try {
      if (file && (request.method === 'GET' || request.method === 'HEAD')) return await file(request, response);
      if (request.method !== 'POST' || !page?.calls.includes(name)) return reply(NOT_FOUND);
      const body = await readBody(request, LARGEST_BODY);
      if (body === undefined) return reply(TOO_LARGE);

      const token = request.headers.authorization?.replace(/^Bearer /i, '') ?? '';
      const arrival = { page, shard: Number(shard), token, connection: request.socket };
      const admitted = await linkChecks.admit(arrival, LINK_REQUESTS);
      if ('refusal' in admitted) {
        if (admitted.wait) response.setHeader('retry-after', Math.ceil(admitted.wait / SECOND));
        return reply(admitted.refusal);
      }
      locale = page.languageOf?.(admitted.visit) ?? locale;
      reply(await page.answer(services, admitted.visit, name, String(body)));
    } catch (err) {
      // A visitor who leaves in mid-request is no fault of ours.
      if (!request.errored) services.log.error({ err, game }, "A request of a game's page failed");
      reply(UNAVAILABLE);
    }
  }

  const upgrade: Upgrade = (request, connection, head) => {
    const [, game = '', shard, name] = PATH.exec(request.url ?? '') ?? [];
    const page = pages.get(game);
    if (page?.connect && name === 'socket') sockets.upgrade(page, Number(shard), request, connection, head);
    else refuseUpgrade(connection, 404);
  };

  return Object.assign(serve, { upgrade, pages, close: () => sockets.close() });
}

export function refuseUpgrade(connection: Duplex, status: number): void {
  connection.on('error', () => {}).once('finish', () => connection.destroy());
  connection.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n`);
}

export function sendAnswer(response: ServerResponse, answer: object, t: Language = ENGLISH): void {
  const status = isRefusal(answer) ? (STATUSES[answer.refused] ?? UNPROCESSABLE) : 200;
  // Hanging up spares us the rest of a body that we will not read.
  if (answer === TOO_LARGE || answer === TOO_MANY) response.setHeader('connection', 'close');
  const json = isRefusal(answer) ? { refused: answer.refused, message: t(phraseOf(answer)) } : answer;
  sendJson(response, status, json, { 'content-language': t.tag });
}
