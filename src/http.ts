// What all of Parlor's HTTP servers do alike.
import { once } from 'node:events';
import type { IncomingHttpHeaders, OutgoingHttpHeaders, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import getRawBody from 'raw-body';

/** Resolves to the port, which for 0 is any free one. With no host, it listens on every interface. */
export async function listen(server: Server, port: number, host: string | undefined): Promise<number> {
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}

/** The whole body, or nothing as soon as it proves to be over `limit` bytes. */
export async function readBody(
  body: Readable & { readonly headers?: IncomingHttpHeaders },
  limit: number,
): Promise<Buffer | undefined> {
  try {
    return await getRawBody(body, { limit, length: body.headers?.['content-length'] });
  } catch (error) {
    if ((error as getRawBody.RawBodyError).type === 'entity.too.large') return undefined;
    throw error;
  }
}

export function sendJson(response: ServerResponse, status: number, json: object, headers?: OutgoingHttpHeaders): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers });
  response.end(`${JSON.stringify(json)}\n`);
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' });
  response.end(`${text}\n`);
}
