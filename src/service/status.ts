import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock.js';
import { sendJson, sendText } from '../http.js';
import type { CheckAll } from './monitor.js';

/** Discord opens an Activity at `/`, and always with this in the query. */
const ACTIVITY_PARAMETER = 'frame_id';

/** With this in its query, any path gives an answer that is unique to this process, by which `parlor doctor` sees where an address leads. */
export const PROBE_PARAMETER = 'parlor-probe';
export const PROBE_ANSWER = `parlor ${randomUUID()}`;

/** Answers a request and returns true, or leaves it alone. */
export type StatusPages = (request: IncomingMessage, response: ServerResponse) => boolean;

/** `/` and `/health` for anyone to see: they say whether the bot works, and never why not. */
export function statusPages(checkAll: CheckAll, greeting = 'Parlor is running.'): StatusPages {
  // However many ask, the store is asked once a second.
  const verdicts = new LRUCache<'health', boolean>({
    max: 1,
    ttl: SECOND,
    fetchMethod: async () => (await checkAll()).every(({ problems }) => problems.length === 0),
  });

  async function sendHealth(response: ServerResponse): Promise<void> {
    const isHealthy = await verdicts.fetch('health').catch(() => false);
    sendJson(response, isHealthy ? 200 : 503, { status: isHealthy ? 'ok' : 'down' });
  }

  return ({ method, url = '' }, response) => {
    const [path, query] = url.split('?');
    const parameters = new URLSearchParams(query);
    if (method !== 'GET' && method !== 'HEAD') return false;
    if (parameters.has(PROBE_PARAMETER)) sendText(response, 200, PROBE_ANSWER);
    else if (path === '/health') void sendHealth(response);
    else if (path === '/' && !parameters.has(ACTIVITY_PARAMETER)) sendText(response, 200, greeting);
    else return false;
    return true;
  };
}
