import { monthOf, todayIn } from '../../games/day/calendar.js';
import type { Ledger, Line, Result } from '../../games/ledger.js';
import { RETENTION } from '../../games/table.js';
import type { TableContext } from '../context.js';
import { readServerSettings } from '../server-settings.js';
import { type Book, EMPTY_BOOK, linesIn, merged, mergedLines } from './books.js';
import { documentsOf, type Sheet } from './documents.js';
import { isKeptOff } from './kept-off.js';

/** Where a result comes from. */
interface Source {
  readonly scope: string;
  readonly room: string;
  readonly game: string;
  readonly endedAt: number;
  /** All the games that the room lists as uncounted. It will never offer any other earlier game again. */
  readonly pending: readonly string[];
}

type ShelfReader<Entry> = () => Promise<Book<Entry> | undefined>;

/** A sheet with more lines is shelved, so that finishing a game writes little however many players there are. */
export const MOST_SHEET_LINES = 500;

/** Reads the shelf when it is first needed. */
function shelfReader<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
): ShelfReader<Entry> {
  let reading: ReturnType<ShelfReader<Entry>> | undefined;
  return () => (reading ??= documents.read(documentsOf(ledger).shelf, scope));
}

/** These players' lines, of all time or of a month. The shelf is read only if one of them is not on the sheet. */
async function lookUp<Entry extends Line>(
  players: readonly string[],
  sheet: Book<Entry> | undefined,
  readShelf: ShelfReader<Entry>,
  month?: number,
): Promise<(Entry | undefined)[]> {
  const latest = players.map((player) => linesIn(sheet, month).find(({ id }) => id === player));
  const shelf = latest.includes(undefined) ? linesIn(await readShelf(), month) : [];
  return players.map((player, index) => latest[index] ?? shelf.find(({ id }) => id === player));
}

/** Rooms give up on a result after the retention time, so older marks guard nothing. */
export function liveMarks({ counted }: Sheet<Line>, now: number): Sheet<Line>['counted'] {
  return counted.filter(({ at }) => now < at + RETENTION);
}

/** The lines that a result changes, of all time and of its month. A player who is kept off gets none. */
async function changesOf(
  context: TableContext,
  result: Result,
  source: Source,
  sheet: Book<Line>,
): Promise<Book<Line>> {
  const [{ ledger, players }, { scope, endedAt }] = [result, source];
  const settings = await readServerSettings(context, scope);
  const readShelf = shelfReader(context, ledger, scope);
  const changed = async (month?: number): Promise<Line[]> => {
    const known = await lookUp(players, sheet, readShelf, month);
    const lines = result.apply(players.map((id, index) => known[index] ?? ledger.blank(id)));
    return lines.filter(({ id }) => !isKeptOff(settings, scope, id));
  };
  const month = monthOf(result.day ?? todayIn(settings.calendar, endedAt).day);
  return { lines: await changed(), months: [{ month, lines: await changed(month) }] };
}

/** One write changes every player's lines and marks the game as counted, so offering it again does nothing. */
export function countOnce(context: TableContext, result: Result, source: Source): Promise<void> {
  const { documents, clock } = context;
  const kinds = documentsOf(result.ledger);
  return documents.locked(kinds.sheet, source.scope, async (document) => {
    const sheet = document.value ?? { ...EMPTY_BOOK, counted: [] };
    const earlier = sheet.counted.find(({ room }) => room === source.room)?.games ?? [];
    if (earlier.includes(source.game)) return;
    const now = clock.now();
    const games = [...earlier.filter((game) => source.pending.includes(game)), source.game];
    const others = liveMarks(sheet, now).filter(({ room }) => room !== source.room);
    const counted = result.repeatable ? others : [...others, { room: source.room, games, at: now }];
    const changes = await changesOf(context, result, source, sheet);
    // If the sheet's write then fails, its lines are in both places, which reads the same.
    const isFull = sheet.lines.length >= MOST_SHEET_LINES;
    if (isFull) {
      await documents.locked(kinds.shelf, source.scope, ({ value: shelf = EMPTY_BOOK, save }) =>
        save(merged(shelf, sheet, now)),
      );
    }
    await document.save({ ...merged(isFull ? EMPTY_BOOK : sheet, changes, now), counted });
  });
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
  const [line] = await lookUp([userId], sheet, shelfReader(context, ledger, scope));
  return line;
}
