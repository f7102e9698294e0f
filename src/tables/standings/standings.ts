import type { Ledger, Line, Result } from '../../games/ledger.js';
import { RETENTION } from '../../games/table.js';
import type { Documents } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import { documentsOf, type Sheet } from './documents.js';

/** Where a result comes from. */
interface Source {
  readonly scope: string;
  readonly room: string;
  readonly game: string;
  /** All the games that the room lists as uncounted. It will never offer any other earlier game again. */
  readonly pending: readonly string[];
}

/** A sheet with more lines is shelved, so that finishing a game writes little however many players there are. */
export const MOST_SHEET_LINES = 500;

/** The newer lines replace the same players' older ones, and come last. */
function merged<Entry extends Line>(older: readonly Entry[], newer: readonly Entry[]): Entry[] {
  const replaced = new Set(newer.map(({ id }) => id));
  return [...older.filter(({ id }) => !replaced.has(id)), ...newer];
}

async function shelved<Entry extends Line>(
  documents: Documents,
  ledger: Ledger<Entry>,
  scope: string,
): Promise<readonly Entry[]> {
  return (await documents.read(documentsOf(ledger).shelf, scope))?.lines ?? [];
}

/** These players' lines. The shelf is read only if one of them is not on the sheet. */
async function lookUp<Entry extends Line>(
  players: readonly string[],
  sheet: readonly Entry[],
  readShelf: () => Promise<readonly Entry[]>,
): Promise<(Entry | undefined)[]> {
  const latest = players.map((player) => sheet.find(({ id }) => id === player));
  const shelf = latest.includes(undefined) ? await readShelf() : [];
  return players.map((player, index) => latest[index] ?? shelf.find(({ id }) => id === player));
}

/** Rooms give up on a result after the retention time, so older marks guard nothing. */
export function liveMarks({ counted }: Sheet<Line>, now: number): Sheet<Line>['counted'] {
  return counted.filter(({ at }) => now < at + RETENTION);
}

/** One write changes every player's line and marks the game as counted, so offering it again does nothing. */
export function countOnce({ documents, clock }: TableContext, result: Result, source: Source): Promise<void> {
  const { ledger, players } = result;
  return documents.locked(documentsOf(ledger).sheet, source.scope, async (document) => {
    const sheet = document.value ?? { lines: [], counted: [] };
    const earlier = sheet.counted.find(({ room }) => room === source.room)?.games ?? [];
    if (earlier.includes(source.game)) return;
    const now = clock.now();
    const games = [...earlier.filter((game) => source.pending.includes(game)), source.game];
    const others = liveMarks(sheet, now).filter(({ room }) => room !== source.room);
    const counted = result.repeatable ? others : [...others, { room: source.room, games, at: now }];
    const known = await lookUp(players, sheet.lines, () => shelved(documents, ledger, source.scope));
    const changed = result.apply(players.map((id, index) => known[index] ?? ledger.blank(id)));
    // If the sheet's write then fails, its lines are in both places, which reads the same.
    const isFull = sheet.lines.length >= MOST_SHEET_LINES;
    if (isFull) {
      await documents.locked(documentsOf(ledger).shelf, source.scope, ({ value: shelf, save }) =>
        save({ lines: merged(shelf?.lines ?? [], sheet.lines) }),
      );
    }
    await document.save({ lines: merged(isFull ? [] : sheet.lines, changed), counted });
  });
}

export async function linesOf<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
): Promise<readonly Entry[]> {
  // In this order, lines that are shelved meanwhile are read twice instead of missed.
  const sheet = await documents.read(documentsOf(ledger).sheet, scope);
  return merged(await shelved(documents, ledger, scope), sheet?.lines ?? []);
}

/** A player's record, if they have one. It may read every player's, so keep it off the path of an ordinary move. */
export async function lineOf<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
  userId: string,
): Promise<Entry | undefined> {
  const sheet = await documents.read(documentsOf(ledger).sheet, scope);
  const [line] = await lookUp([userId], sheet?.lines ?? [], () => shelved(documents, ledger, scope));
  return line;
}
