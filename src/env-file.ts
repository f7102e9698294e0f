import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { decoderFor } from './decode.js';
import { OperatorError } from './operator-error.js';

/** A `#` with no space before it, outside quotes: a comment to dotenv, but part of the value to a shell and to Docker. */
const CUT_VALUE = /^[^=#]*=(?!\s*['"`])[^#]*(?<!\s)#/;

/** The encoding of a file with no byte-order mark, by whether its first or its second byte is zero. */
const UNMARKED = ['utf-16be', 'utf-16le'];

/**
 * The variables of a `.env` file, however an editor or a shell saved it. A missing file has none.
 * It refuses a line that is meant to set one of `names`, and that dotenv would pass over or cut short.
 */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  const text = readText(path);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const mistake = mistakeIn(line, names);
    if (mistake) throw new OperatorError(`Line ${index + 1} of ${path} ${mistake}.`);
  }
  return parse(text);
}

function mistakeIn(line: string, names: readonly string[]): string | undefined {
  const [key] = Object.keys(parse(line));
  const words = key ? [key.toUpperCase()] : line.replace(/#.*/, '').split(/\W+/);
  const name = words.find((word) => names.includes(word));
  if (!name) return undefined;
  if (key !== name) return `does not set ${name}. Write it as ${name}=value`;
  if (!CUT_VALUE.test(line)) return undefined;
  return `has a # in ${name}. Put the value in single quotes, or a space before a comment`;
}

export function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell's `>>` appends UTF-16 to UTF-8, which leaves a zero beside each letter.
    return decoderFor(bytes, UNMARKED[bytes.indexOf(0)]).decode(bytes).replaceAll('\0', '');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return '';
    throw new OperatorError(`${path} cannot be read (${code}). It must be a text file that this user may read.`);
  }
}
