import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { OperatorError } from '../operator-error.js';

/** A file's bytes, or for `-` those of standard input. */
export async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
    throw new OperatorError(`Cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? error}.`, { cause: error });
  }
}

export async function print(output: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(output, process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` may leave early.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}
