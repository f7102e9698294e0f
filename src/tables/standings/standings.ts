// Reads players' lines from a ledger's sheet and shelf.
import type { Ledger, Line } from '../../games/ledger.js';
import type { TableContext } from '../context.js';
import { type Book, linesIn, mergedLines } from './books.js';
import { documentsOf } from './documents.js';

export type ShelfReader<Entry> = () => Promise<Book<Entry> | undefined>;

/** Reads the shelf when it is first needed. */
export function shelfReader<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
): ShelfReader<Entry> {
  let reading: ReturnType<ShelfReader<Entry>> | undefined;
  return () => (reading ??= documents.read(documentsOf(ledger).shelf, scope));
}

/** These players' lines, of all time or of a month. The first book that has one wins, and the shelf comes last. */
export async function lookUp<Entry extends Line>(
  players: readonly string[],
  books: readonly (Book<Entry> | undefined)[],
  readShelf: ShelfReader<Entry>,
  month?: number,
): Promise<(Entry | undefined)[]> {
  const lineIn = (book: Book<Entry> | undefined, player: string): Entry | undefined =>
    linesIn(book, month).find(({ id }) => id === player);
  const latest = players.map((player) => books.map((book) => lineIn(book, player)).find(Boolean));
  const shelf = latest.includes(undefined) ? await readShelf() : undefined;
  return players.map((player, index) => latest[index] ?? lineIn(shelf, player));
}

/** Every player's line, of all time or of a month. */
export async function linesOf<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
  month?: number,
): Promise<readonly Entry[]> {
  // In this order, lines that are shelved meanwhile are read twice instead of missed.
  const sheet = await documents.read(documentsOf(ledger).sheet, scope);
  const shelf = await documents.read(documentsOf(ledger).shelf, scope);
  return mergedLines(linesIn(shelf, month), linesIn(sheet, month));
}

/** A player's record, if they have one. It may read every player's, so keep it off the path of an ordinary move. */
export async function lineOf<Entry extends Line>(
  context: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
  userId: string,
): Promise<Entry | undefined> {
  const sheet = await context.documents.read(documentsOf(ledger).sheet, scope);
  const [line] = await lookUp([userId], [sheet], shelfReader(context, ledger, scope));
  return line;
}
