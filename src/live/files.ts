import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Page } from '../commands/page.js';

/** The best first. Brotli's last two levels would keep the first visitor waiting. */
const ENCODERS: Readonly<Record<string, (data: Buffer) => Promise<Buffer>>> = {
  br: (data) => promisify(brotliCompress)(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (data) => promisify(gzip)(data, { level: constants.Z_BEST_COMPRESSION }),
};
const COMPRESSIBLE = /^text\/|^font\/[to]tf|json|svg|javascript|wasm/;

export type PageFile = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** `framedBy` are the sources that may show the page in a frame. */
export function headersFor(framedBy: readonly string[]): OutgoingHttpHeaders {
  return {
    'content-security-policy': [
      "default-src 'self'",
      'img-src data:',
      "base-uri 'none'",
      "form-action 'none'",
      `frame-ancestors ${framedBy.join(' ')}`,
    ].join('; '),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    // Always asked for again: a page with an older engine would have its runs refused.
    'cache-control': 'no-cache',
    vary: 'accept-encoding',
  };
}

/** The page's files by name, served from memory. */
export function loadFiles(
  files: Page['files'],
  framedBy: readonly string[] = ["'none'"],
): ReadonlyMap<string, PageFile> {
  const headers = headersFor(framedBy);
  return new Map(
    Object.entries(files).map(([name, { url, type }]) => [name, pageFile(readFileSync(url), type, headers)]),
  );
}

function accepts({ headers }: IncomingMessage, encoding: string): boolean {
  return new RegExp(`\\b${encoding}\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))`).test(String(headers['accept-encoding']));
}

export function pageFile(data: Buffer, type: string, common: OutgoingHttpHeaders): PageFile {
  const tag = `"${createHash('sha256').update(data).digest('base64url')}"`;
  // Weak, as it stands for every encoding.
  const headers = { ...common, etag: `W/${tag}` };
  const encoders = COMPRESSIBLE.test(type) ? Object.entries(ENCODERS) : [];
  const encoded: Record<string, Promise<Buffer>> = {};
  return async (request, response) => {
    if (request.headers['if-none-match']?.includes(tag)) return void response.writeHead(304, headers).end();
    const [encoding, encode] = encoders.find(([name]) => accepts(request, name)) ?? [];
    if (encoding && encode) encoded[encoding] ??= encode(data);
    const body = (encoding && (await encoded[encoding])) || data;
    const own = {
      'content-type': type,
      'content-length': body.length,
      ...(encoding && { 'content-encoding': encoding }),
    };
    response.writeHead(200, { ...headers, ...own }).end(body);
  };
}
