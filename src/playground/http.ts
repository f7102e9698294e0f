import type { IncomingMessage, ServerResponse } from 'node:http';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/**
 * Any site that the user visits can aim requests at loopback. Host gives away a foreign name that was pointed at
 * this machine, and Origin gives away a foreign page.
 */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** The whole body, or nothing if it is over the limit. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : undefined;
}

export function sendJson(response: ServerResponse, status: number, json?: object, headers = {}): void {
  response.writeHead(status, json ? { 'content-type': 'application/json', ...headers } : headers);
  response.end(json && JSON.stringify(json));
}
