import type { TableContext } from '../context.js';
import type { Keeper } from '../keeper.js';
import { scan } from '../scan.js';
import { RETENTION } from '../table.js';
import type { Ledger, Line, Result, Sheet } from './ledger.js';
import { LEDGERS } from './ledgers.js';

/** Where a result comes from. */
interface Source {
  readonly scope: string;
  readonly room: string;
  readonly game: string;
  /** All the games that the room lists as uncounted. It will never offer any other earlier game again. */
  readonly pending: readonly string[];
}

const ALL_LEDGERS: readonly Ledger[] = Object.values(LEDGERS);

function applied(lines: readonly Line[], result: Result): Line[] {
  const players = new Set(result.players);
  const known = new Map(lines.filter(({ id }) => players.has(id)).map((line) => [line.id, line]));
  const changed = result.apply(result.players.map((id) => known.get(id) ?? result.ledger.blank(id)));
  return [...lines.filter(({ id }) => !players.has(id)), ...changed];
}

/** Rooms give up on a result after the retention time, so older marks guard nothing. */
function liveMarks({ counted }: Sheet<Line>, now: number): Sheet<Line>['counted'] {
  return counted.filter(({ at }) => now < at + RETENTION);
}

/** One write changes every player's line and marks the game as counted, so offering it again does nothing. */
export function countOnce({ documents, clock }: TableContext, result: Result, source: Source): Promise<void> {
  return documents.locked(result.ledger.document, source.scope, async (document) => {
    const sheet = document.value ?? { lines: [], counted: [] };
    const earlier = sheet.counted.find(({ room }) => room === source.room)?.games ?? [];
    if (earlier.includes(source.game)) return;
    const now = clock.now();
    const games = [...earlier.filter((game) => source.pending.includes(game)), source.game];
    const others = liveMarks(sheet, now).filter(({ room }) => room !== source.room);
    const marks = result.repeatable ? others : [...others, { room: source.room, games, at: now }];
    await document.save({ lines: applied(sheet.lines, result), counted: marks });
  });
}

export async function linesOf<Entry extends Line>(
  { documents }: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
): Promise<readonly Entry[]> {
  return (await documents.read(ledger.document, scope))?.lines ?? [];
}

/** A player's record, if they have one. It reads the whole sheet, so keep it off the path of an ordinary move. */
export async function lineOf<Entry extends Line>(
  context: TableContext,
  ledger: Ledger<Entry>,
  scope: string,
  userId: string,
): Promise<Entry | undefined> {
  return (await linesOf(context, ledger, scope)).find(({ id }) => id === userId);
}

/**
 * Keeps some lines, and the marks that still guard a game from being counted again. A sheet left with neither is
 * removed. Resolves to whether a line was erased.
 */
function prune(
  { documents, clock }: TableContext,
  ledger: Ledger,
  scope: string,
  keeps: (line: Line) => boolean,
): Promise<boolean> {
  return documents.locked(ledger.document, scope, async ({ value: sheet, save, remove }) => {
    if (!sheet) return false;
    const lines = sheet.lines.filter(keeps);
    const counted = liveMarks(sheet, clock.now());
    const isErased = lines.length < sheet.lines.length;
    if (lines.length === 0 && counted.length === 0) await remove();
    else if (isErased || counted.length < sheet.counted.length) await save({ lines, counted });
    return isErased;
  });
}

export async function eraseStandings(context: TableContext, scope: string): Promise<void> {
  for (const ledger of ALL_LEDGERS) await prune(context, ledger, scope, () => false);
}

export function standingsKeeper(context: TableContext): Keeper {
  return {
    async sweep(each) {
      // Only the marks expire.
      for (const ledger of ALL_LEDGERS) await each(ledger.document, (id) => prune(context, ledger, id, () => true));
    },
    async forget(userId, scope, onErased) {
      for (const ledger of ALL_LEDGERS) {
        for await (const each of scope ? [scope] : scan(context.documents, ledger.document)) {
          if (await prune(context, ledger, each, ({ id }) => id !== userId)) onErased([]);
        }
      }
    },
  };
}
