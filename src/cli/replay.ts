import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { loadGames } from '../commands/load-games.js';
import { checkLine } from '../games/duel/record.js';
import { readLines, TOO_LONG } from '../lines.js';
import { OperatorError } from '../operator-error.js';
import { loadGameList } from '../settings.js';

const LONGEST_LINE = 1_000_000;

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
    throw new OperatorError(`Cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? error}.`, { cause: error });
  }
}

async function* answersTo(file: string, withHint: boolean): AsyncGenerator<string> {
  const checkers = (await loadGames(loadGameList())).flatMap(({ records }) => records ?? []);
  let number = 0;
  let isEmpty = true;
  for await (const line of readLines(chunksOf(file), LONGEST_LINE)) {
    number++;
    // Trimming also drops the byte-order marks that joined files keep.
    const text = line === TOO_LONG ? undefined : line.trim();
    if (text === '') continue;
    isEmpty = false;
    const answer = text ? await checkLine(text, checkers, withHint) : { error: 'The line is longer than 1 MB.' };
    const failed = 'error' in answer || 'refused' in answer;
    if (failed) process.exitCode = 1;
    yield `${JSON.stringify(failed ? { ...answer, line: number } : answer)}\n`;
  }
  if (isEmpty && file !== '-') console.error(`${file} holds no records.`);
}

/** `parlor replay`: answers each record of a file, or of standard input, with one line of JSON. */
export async function replay(file: string, options: { readonly hint?: boolean }): Promise<void> {
  try {
    await pipeline(answersTo(file, options.hint ?? false), process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` may leave early.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}
