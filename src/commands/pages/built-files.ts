import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../paths.js';
import type { Page } from '../page.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

/** Whatever the build has made of a folder of `web`. */
export function builtFiles(page: string): Page['files'] {
  const folder = `dist/web/${page}`;
  const entries = readdirSync(packagePath(folder)).map((name) => [
    name === 'index.html' ? '' : name,
    { url: pathToFileURL(packagePath(`${folder}/${name}`)), type: TYPES[extname(name)] ?? 'application/octet-stream' },
  ]);
  return Object.fromEntries(entries);
}
