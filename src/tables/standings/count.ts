// Puts results into the standings, each once.
import { monthOf, todayIn } from '../../games/day/calendar.js';
import type { Ledger, Line, Result } from '../../games/ledger.js';
import { RETENTION } from '../../games/table.js';
import type { Documents, LockedDocument } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import { readServerSettings, type ServerSettings } from '../server-settings.js';
import { type Book, EMPTY_BOOK, merged } from './books.js';
import { documentsOf, type Sheet } from './documents.js';
import { isKeptOff } from './kept-off.js';
import { lookUp, type ShelfReader, shelfReader } from './standings.js';

/** Where a result comes from. */
interface Source {
  readonly scope: string;
  readonly room: string;
  readonly game: string;
  readonly endedAt: number;
  /** All the games that the room lists as uncounted. It will never offer any other earlier game again. */
  readonly pending: readonly string[];
}

interface Offered {
  readonly result: Result;
  readonly source: Source;
}

/** The results that wait for one sheet's lock. They share a write, so a busy server's games do not queue for the disk. */
interface Batch {
  readonly offered: Offered[];
  readonly saved: Promise<Failures>;
}

/** Why some results were left out of a write. One game's fault must not hold up the others. */
type Failures = ReadonlyMap<Offered, unknown>;

/** A sheet with more lines is shelved, so that finishing a game writes little however many players there are. */
export const MOST_SHEET_LINES = 500;

/** For each store, by ledger and scope. */
const waiting = new WeakMap<Documents, Map<string, Batch>>();

/** Rooms give up on a result after the retention time, so older marks guard nothing. */
export function liveMarks({ counted }: Sheet<Line>, now: number): Sheet<Line>['counted'] {
  return counted.filter(({ at }) => now < at + RETENTION);
}

/** One write changes every player's lines and marks the game as counted, so offering it again does nothing. */
export async function countOnce(context: TableContext, result: Result, source: Source): Promise<void> {
  const offer = { result, source };
  const failures = await joinBatch(context, offer);
  if (failures.has(offer)) throw failures.get(offer);
}

function joinBatch(context: TableContext, offer: Offered): Promise<Failures> {
  const [{ documents }, { result, source }] = [context, offer];
  const batches = waiting.get(documents) ?? new Map<string, Batch>();
  waiting.set(documents, batches);
  const key = `${result.ledger.name}:${source.scope}`;
  const open = batches.get(key);
  if (open) {
    open.offered.push(offer);
    return open.saved;
  }
  const offered = [offer];
  const close = (): boolean => batches.get(key)?.offered === offered && batches.delete(key);
  const saved = documents
    .locked(documentsOf(result.ledger).sheet, source.scope, (sheet) => {
      close();
      return countAll(context, result.ledger, source.scope, offered, sheet);
    })
    .finally(close);
  batches.set(key, { offered, saved });
  return saved;
}

async function countAll(
  context: TableContext,
  ledger: Ledger,
  scope: string,
  offered: readonly Offered[],
  { value: sheet = { ...EMPTY_BOOK, counted: [] }, save }: LockedDocument<Sheet<Line>>,
): Promise<Failures> {
  const now = context.clock.now();
  const settings = await readServerSettings(context, scope);
  const readShelf = shelfReader(context, ledger, scope);
  let counted = liveMarks(sheet, now);
  let changes: Book<Line> = EMPTY_BOOK;
  const failures = new Map<Offered, unknown>();
  for (const offer of offered) {
    const { result, source } = offer;
    const earlier = counted.find(({ room }) => room === source.room)?.games ?? [];
    if (earlier.includes(source.game)) continue;
    try {
      changes = merged(changes, await changesOf(offer, [changes, sheet], readShelf, settings), now);
    } catch (error) {
      failures.set(offer, error);
      continue;
    }
    const games = [...earlier.filter((game) => source.pending.includes(game)), source.game];
    const others = counted.filter(({ room }) => room !== source.room);
    counted = result.repeatable ? others : [...others, { room: source.room, games, at: now }];
  }
  if (changes === EMPTY_BOOK) return failures;
  // If the sheet's write then fails, its lines are in both places, which reads the same.
  const isFull = sheet.lines.length >= MOST_SHEET_LINES;
  if (isFull) {
    await context.documents.locked(documentsOf(ledger).shelf, scope, (shelf) =>
      shelf.save(merged(shelf.value ?? EMPTY_BOOK, sheet, now)),
    );
  }
  await save({ ...merged(isFull ? EMPTY_BOOK : sheet, changes, now), counted });
  return failures;
}

/** The lines that a result changes, of all time and of its month. A player who is kept off gets none. */
async function changesOf(
  { result, source }: Offered,
  books: readonly Book<Line>[],
  readShelf: ShelfReader<Line>,
  settings: ServerSettings,
): Promise<Book<Line>> {
  const { ledger, players } = result;
  const changed = async (month?: number): Promise<Line[]> => {
    const known = await lookUp(players, books, readShelf, month);
    const lines = result.apply(players.map((id, index) => known[index] ?? ledger.blank(id)));
    // The store would refuse the whole sheet for it.
    if (!lines.every((line) => ledger.schema.safeParse(line).success))
      throw new TypeError(`A result's line does not fit the schema of the ledger ${ledger.name}`);
    return lines.filter(({ id }) => !isKeptOff(settings, source.scope, id));
  };
  const month = monthOf(result.day ?? todayIn(settings.calendar, source.endedAt).day);
  return { lines: await changed(), months: [{ month, lines: await changed(month) }] };
}
