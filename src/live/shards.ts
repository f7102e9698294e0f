import { once } from 'node:events';
import { request as forward, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { SECOND } from '../clock.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import { readBody } from '../request-body.js';
import { type LiveHandler, send, shardInPath, TOO_LARGE } from './handler.js';
import { LARGEST_BODY } from './limits.js';

const FORWARD_TIMEOUT = 20 * SECOND;
const FORWARDED_HEADERS = ['authorization', 'if-none-match'];

const MISDIRECTED = refuse('misdirected', words.page.misdirected);
const SHARD_AWAY = refuse('unavailable', words.page.restarting);

/** Keeps a run away from a process that must not write its keys. */
export function exceptShards(isElsewhere: (shard: number) => boolean, handler: LiveHandler): LiveHandler {
  return async (request, response) => {
    const shard = shardInPath(request.url);
    return shard !== undefined && isElsewhere(shard) ? send(response, MISDIRECTED) : handler(request, response);
  };
}

/** Passes each request on to the loopback port of the shard that its path names. */
export function forwardToShards(portOf: (shard: number | undefined) => number | undefined): LiveHandler {
  return async (request, response) => {
    try {
      const body = await readBody(request, LARGEST_BODY);
      if (body === undefined) return send(response, TOO_LARGE);
      const port = portOf(shardInPath(request.url));
      if (port === undefined) return send(response, SHARD_AWAY);
      const answer = await ask(port, request, body);
      const content = await buffer(answer);
      response.writeHead(answer.statusCode ?? 502, answer.headers).end(content);
    } catch {
      send(response, SHARD_AWAY);
    }
  };
}

async function ask(port: number, { method, url, headers }: IncomingMessage, body: Buffer): Promise<IncomingMessage> {
  const sent = forward({
    host: '127.0.0.1',
    port,
    method,
    path: url,
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => FORWARDED_HEADERS.includes(name))),
    signal: AbortSignal.timeout(FORWARD_TIMEOUT),
  });
  // An error after the answer has begun also ends that answer, where it is handled.
  sent.on('error', () => {}).end(method === 'POST' ? body : undefined);
  const [answer] = await once(sent, 'response');
  return answer;
}
