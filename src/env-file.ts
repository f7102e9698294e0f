import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { OperatorError } from './operator-error.js';

/** The variables of a `.env` file, however an editor or a shell saved it. A missing file has none. */
export function readEnvFile(path: string): Record<string, string> {
  try {
    return parse(decode(readFileSync(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new OperatorError(`${path} cannot be read (${code}). It must be a text file that this user may read.`);
  }
}

/** Windows PowerShell writes UTF-16, and with `>>` even appends it to UTF-8. */
function decode(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll('\0', '');
}

/** By the byte-order mark or, as a file starts with ASCII, by a zero byte. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}
