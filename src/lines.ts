import { decodeChunks } from './decode.js';

/** Stands for a line that was too long to keep. */
export const TOO_LONG = Symbol('too long');

/**
 * Yields each line as soon as it ends, with LF, CRLF or CR. It never holds more than `limit` bytes of one.
 * Node 24's readline would also break at U+2028, which JSON leaves as it is.
 */
export async function* readLines(
  input: AsyncIterable<Buffer>,
  limit: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  let line = '';
  let size = 0;
  let afterReturn = false;
  for await (const text of decodeChunks(input)) {
    if (text === '') continue;
    // A CRLF may be split between two chunks.
    const pieces = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      size += Buffer.byteLength(piece);
      line = size > limit ? '' : line + piece;
      if (index === pieces.length - 1) break;
      yield size > limit ? TOO_LONG : line;
      line = '';
      size = 0;
    }
  }
  if (size > 0) yield size > limit ? TOO_LONG : line;
}
