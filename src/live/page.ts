import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Page } from '../commands/game.js';

const HEADERS = {
  'content-security-policy':
    "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // Always asked for again: a page with an older engine would have its runs refused.
  'cache-control': 'no-cache',
};

export type PageFile = (request: IncomingMessage, response: ServerResponse) => void;

/** The page's files by name, served from memory. */
export function loadFiles({ files }: Page): ReadonlyMap<string, PageFile> {
  return new Map(Object.entries(files).map(([name, { url, type }]) => [name, pageFile(readFileSync(url), type)]));
}

function pageFile(data: Buffer, type: string): PageFile {
  const etag = `"${createHash('sha256').update(data).digest('base64url')}"`;
  return (request, response) => {
    if (request.headers['if-none-match']?.includes(etag)) response.writeHead(304, { ...HEADERS, etag }).end();
    else response.writeHead(200, { ...HEADERS, etag, 'content-type': type, 'content-length': data.length }).end(data);
  };
}
