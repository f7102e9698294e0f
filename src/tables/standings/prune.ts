import type { Ledger, Line } from '../../games/ledger.js';
import type { LockedDocument } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import { type Book, filtered, sizeOf } from './books.js';
import { liveMarks } from './count.js';
import { documentsOf, type Sheet } from './documents.js';

type Keeps = (line: Line) => boolean;

/** Keeps some lines, and the marks that still guard a game from being counted again. Resolves to whether a line went. */
async function pruneSheet(
  { value: sheet, save, remove }: LockedDocument<Sheet<Line>>,
  keeps: Keeps,
  now: number,
): Promise<boolean> {
  if (!sheet) return false;
  const book = filtered(sheet, keeps, now);
  const counted = liveMarks(sheet, now);
  const isErased = sizeOf(book) < sizeOf(sheet);
  if (sizeOf(book) === 0 && counted.length === 0) await remove();
  else if (isErased || counted.length < sheet.counted.length) await save({ ...book, counted });
  return isErased;
}

async function pruneShelf(
  { value: shelf, save, remove }: LockedDocument<Book<Line>>,
  keeps: Keeps,
  now: number,
): Promise<boolean> {
  if (!shelf) return false;
  const book = filtered(shelf, keeps, now);
  if (sizeOf(book) === sizeOf(shelf)) return false;
  await (sizeOf(book) > 0 ? save(book) : remove());
  return true;
}

/** Old months and marks go too. Resolves to whether a line was erased. */
export function pruneLines(
  { documents, clock }: TableContext,
  ledger: Ledger,
  scope: string,
  keeps: Keeps,
): Promise<boolean> {
  const [kinds, now] = [documentsOf(ledger), clock.now()];
  return documents.locked(kinds.sheet, scope, async (sheet) => {
    // The shelf goes first, or a failure in between would bring a player's older line back.
    const wasShelved = await documents.locked(kinds.shelf, scope, (shelf) => pruneShelf(shelf, keeps, now));
    return (await pruneSheet(sheet, keeps, now)) || wasShelved;
  });
}
