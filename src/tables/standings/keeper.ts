import type { Documents, LockedDocument } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import type { Keeper } from '../keeper.js';
import { scan } from '../scan.js';
import type { Ledger, Line, Sheet, Shelf } from './ledger.js';
import { LEDGERS } from './ledgers.js';
import { liveMarks } from './standings.js';

const ALL_LEDGERS: readonly Ledger[] = Object.values(LEDGERS);

/** Keeps some lines, and the marks that still guard a game from being counted again. Resolves to whether a line went. */
async function pruneSheet(
  { value: sheet, save, remove }: LockedDocument<Sheet<Line>>,
  keeps: (line: Line) => boolean,
  now: number,
): Promise<boolean> {
  if (!sheet) return false;
  const lines = sheet.lines.filter(keeps);
  const counted = liveMarks(sheet, now);
  const isErased = lines.length < sheet.lines.length;
  if (lines.length === 0 && counted.length === 0) await remove();
  else if (isErased || counted.length < sheet.counted.length) await save({ lines, counted });
  return isErased;
}

async function pruneShelf(shelf: LockedDocument<Shelf<Line>>, keeps: (line: Line) => boolean): Promise<boolean> {
  const before = shelf.value?.lines ?? [];
  const lines = before.filter(keeps);
  if (lines.length === before.length) return false;
  await (lines.length > 0 ? shelf.save({ lines }) : shelf.remove());
  return true;
}

/** Resolves to whether a line was erased. */
function prune(
  { documents, clock }: TableContext,
  ledger: Ledger,
  scope: string,
  keeps: (line: Line) => boolean,
): Promise<boolean> {
  return documents.locked(ledger.sheet, scope, async (sheet) => {
    // The shelf goes first, or a failure in between would bring a player's older line back.
    const wasShelved = await documents.locked(ledger.shelf, scope, (shelf) => pruneShelf(shelf, keeps));
    return (await pruneSheet(sheet, keeps, clock.now())) || wasShelved;
  });
}

/** A scope can come twice. */
async function* scopesOf(documents: Documents, ledger: Ledger): AsyncIterable<string> {
  yield* scan(documents, ledger.sheet);
  yield* scan(documents, ledger.shelf);
}

export async function eraseStandings(context: TableContext, scope: string): Promise<void> {
  for (const ledger of ALL_LEDGERS) await prune(context, ledger, scope, () => false);
}

export function standingsKeeper(context: TableContext): Keeper {
  const { documents, clock } = context;
  return {
    async sweep(each) {
      // Only the marks expire.
      for (const { sheet } of ALL_LEDGERS) {
        await each(sheet, (id) => documents.locked(sheet, id, (held) => pruneSheet(held, () => true, clock.now())));
      }
    },
    async forget({ userId, scope, onErased, attempt }) {
      for (const ledger of ALL_LEDGERS) {
        for await (const each of scope ? [scope] : scopesOf(documents, ledger)) {
          const pruning = prune(context, ledger, each, ({ id }) => id !== userId);
          await attempt(pruning.then((isErased) => isErased && onErased([])));
        }
      }
    },
  };
}
