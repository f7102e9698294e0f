import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock.js';
import type { CheckAll } from './monitor.js';

/** Discord opens an Activity at `/`, and always with this in the query. */
const ACTIVITY_PARAMETER = 'frame_id';

/** With this in its query, any path gives this process's mark, by which `parlor doctor` sees where an address leads. */
export const PROBE_PARAMETER = 'parlor-probe';
export const MARK = `parlor ${randomUUID()}`;

/** Answers a request and returns true, or leaves it alone. */
export type StatusPages = (request: IncomingMessage, response: ServerResponse) => boolean;

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
  response.end(`${text}\n`);
}

/** `/` and `/health` for anyone to see: they say whether the bot works, and never why not. */
export function statusPages(checkAll: CheckAll, greeting = 'Parlor is running.'): StatusPages {
  // However many ask, the store is asked once a second.
  const verdicts = new LRUCache<'health', boolean>({
    max: 1,
    ttl: SECOND,
    fetchMethod: async () => (await checkAll()).every(({ problems }) => problems.length === 0),
  });

  async function sendHealth(response: ServerResponse): Promise<void> {
    const isWell = await verdicts.fetch('health').catch(() => false);
    response.writeHead(isWell ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(`${JSON.stringify({ status: isWell ? 'ok' : 'down' })}\n`);
  }

  return ({ method, url = '' }, response) => {
    const [path, query] = url.split('?');
    const parameters = new URLSearchParams(query);
    if (method !== 'GET' && method !== 'HEAD') return false;
    if (parameters.has(PROBE_PARAMETER)) sendText(response, 200, MARK);
    else if (path === '/health') void sendHealth(response);
    else if (path === '/' && !parameters.has(ACTIVITY_PARAMETER)) sendText(response, 200, greeting);
    else return false;
    return true;
  };
}
