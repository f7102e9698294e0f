import { decodeText } from '../decode.js';
import { LARGEST_FILE, listText, TOO_LARGE } from '../games/lists/file.js';
import { skipNotes, trimNotes } from '../games/lists/notes.js';
import { readList } from '../games/lists/reader.js';
import { WAYS, type Way } from '../games/lists/ways.js';
import { words } from '../games/lists/words.js';
import { isRefusal } from '../games/refusal.js';
import { ENGLISH } from '../games/words.js';
import { OperatorError } from '../operator-error.js';
import { chunksOf, print } from './streams.js';

async function bytesOf(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file)) {
    size += chunk.length;
    if (size > LARGEST_FILE) throw new OperatorError(TOO_LARGE.message);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `parlor words`: prints a list's entries as JSON. How it was read goes to standard error. */
export async function printWords(
  file: string,
  options: { readonly as?: Way; readonly header?: boolean },
): Promise<void> {
  const text = listText(decodeText(await bytesOf(file)));
  const reading = isRefusal(text) ? text : readList(text, { way: options.as, hasHeader: options.header });
  if (isRefusal(reading)) throw new OperatorError(reading.message);
  const { entries, way, hasHeader } = reading;
  for (const note of [...skipNotes(reading, true), ...trimNotes(reading, true)]) console.error(ENGLISH(note));
  if (hasHeader && !options.header) console.error('If the header is an entry, add --no-header.');
  if (way && !options.as) {
    const others = WAYS.filter((other) => other !== way).join(', ');
    console.error(`Read as: ${ENGLISH(words.way[way])}. For another way, add --as with one of: ${others}.`);
  }
  if (entries.length === 0) throw new OperatorError(ENGLISH(words.read.none));
  await print([`${JSON.stringify(entries)}\n`]);
}
