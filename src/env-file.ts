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
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes).replaceAll('\0', '');
}
