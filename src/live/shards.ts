import { once } from 'node:events';
import { request as forward, type IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { SECOND } from '../clock.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import { readBody } from '../http.js';
import { type LiveHandler, refuseUpgrade, sendAnswer, shardInPath, TOO_LARGE, type Upgrade } from './handler.js';
import { LARGEST_BODY } from './limits.js';

const FORWARD_TIMEOUT = 20 * SECOND;
const FORWARDED_HEADERS = ['authorization', 'if-none-match', 'accept-encoding', 'accept-language'];
const HANDSHAKE_HEADERS = ['host', 'connection', 'upgrade', 'sec-websocket-key', 'sec-websocket-version'];

const MISDIRECTED = refuse('misdirected', words.page.misdirected);
const SHARD_AWAY = refuse('unavailable', words.page.restarting);

/** Keeps a move away from a process that must not write its keys. */
export function exceptShards(isElsewhere: (shard: number) => boolean, handler: LiveHandler): LiveHandler {
  function isMisdirected({ url }: IncomingMessage): boolean {
    const shard = shardInPath(url);
    return shard !== undefined && isElsewhere(shard);
  }

  const serve: LiveHandler = async (request, response) =>
    isMisdirected(request) ? sendAnswer(response, MISDIRECTED) : handler(request, response);
  const upgrade: Upgrade = (request, connection, head) =>
    isMisdirected(request) || !handler.upgrade
      ? refuseUpgrade(connection, 421)
      : handler.upgrade(request, connection, head);
  return Object.assign(serve, { upgrade });
}

/** Passes each request and socket on to the loopback port of the shard that its path names. */
export function forwardToShards(portOf: (shard: number | undefined) => number | undefined): LiveHandler {
  const serve: LiveHandler = async (request, response) => {
    try {
      const body = await readBody(request, LARGEST_BODY);
      if (body === undefined) return sendAnswer(response, TOO_LARGE);
      const port = portOf(shardInPath(request.url));
      if (port === undefined) return sendAnswer(response, SHARD_AWAY);
      const answer = await ask(port, request, body);
      const content = await buffer(answer);
      response.writeHead(answer.statusCode ?? 502, answer.headers).end(content);
    } catch {
      sendAnswer(response, SHARD_AWAY);
    }
  };
  const upgrade: Upgrade = (request, connection, head) => {
    const port = portOf(shardInPath(request.url));
    if (port === undefined) refuseUpgrade(connection, 503);
    else tunnel(port, request, connection, head);
  };
  return Object.assign(serve, { upgrade });
}

/** The shard bounds its sockets, and a tunnel ends with either of its ends. */
function tunnel(port: number, { method, url, headers }: IncomingMessage, connection: Duplex, head: Buffer): void {
  const shard = connect({ host: '127.0.0.1', port, noDelay: true });
  const lines = HANDSHAKE_HEADERS.flatMap((name) => (name in headers ? `${name}: ${headers[name]}\r\n` : []));
  shard.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  shard.write(head);
  pipeline(connection, shard, () => shard.destroy());
  pipeline(shard, connection, () => connection.destroy());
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
