import { loadGames } from '../commands/load-games.js';
import { checkLine } from '../games/duel/record.js';
import { readLines, TOO_LONG } from '../lines.js';
import { loadGameList } from '../settings.js';
import { chunksOf, print } from './streams.js';

const LONGEST_LINE = 1_000_000;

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
  await print(answersTo(file, options.hint ?? false));
}
