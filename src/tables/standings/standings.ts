import type { TableContext } from '../context.js';
import type { Keeper } from '../keeper.js';
import { RETENTION } from '../table.js';
import type { Ledger, Line, Result } from './ledger.js';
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

/** One write changes every player's line and marks the game as counted, so offering it again does nothing. */
export function countOnce({ documents, clock }: TableContext, result: Result, source: Source): Promise<void> {
  return documents.locked(result.ledger.document, source.scope, async (document) => {
    const { lines, counted } = document.value ?? { lines: [], counted: [] };
    const earlier = counted.find(({ room }) => room === source.room)?.games ?? [];
    if (earlier.includes(source.game)) return;
    const now = clock.now();
    const games = [...earlier.filter((game) => source.pending.includes(game)), source.game];
    // Rooms give up on a result after the retention time, so older marks guard nothing.
    const others = counted.filter(({ room, at }) => room !== source.room && now < at + RETENTION);
    const marks = result.repeatable ? others : [...others, { room: source.room, games, at: now }];
    await document.save({ lines: applied(lines, result), counted: marks });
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

/** The marks stay, so that a game which was counted before the erasure is not counted again after it. */
function eraseLines(
  { documents }: TableContext,
  ledger: Ledger,
  scope: string,
  erases: (line: Line) => boolean,
): Promise<void> {
  return documents.locked(ledger.document, scope, async ({ value: sheet, save }) => {
    if (sheet?.lines.some(erases)) await save({ ...sheet, lines: sheet.lines.filter((line) => !erases(line)) });
  });
}

export async function resetStandings(context: TableContext, scope: string): Promise<void> {
  for (const ledger of ALL_LEDGERS) await eraseLines(context, ledger, scope, () => true);
}

export function standingsKeeper(context: TableContext): Keeper {
  return {
    // Standings do not expire.
    sweep: () => Promise.resolve(),
    async forget(userId, scope) {
      for (const ledger of ALL_LEDGERS) {
        for await (const each of scope ? [scope] : context.documents.ids(ledger.document)) {
          await eraseLines(context, ledger, each, ({ id }) => id === userId);
        }
      }
    },
  };
}
