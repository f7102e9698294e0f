import type { Documents, LockedDocument } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import type { Keeper } from '../keeper.js';
import { scan } from '../scan.js';
import type { Ledger, Line, Shelf } from './ledger.js';
import { LEDGERS } from './ledgers.js';
import { liveMarks } from './standings.js';

const ALL_LEDGERS: readonly Ledger[] = Object.values(LEDGERS);

/**
 * Keeps some lines, and the marks that still guard a game from being counted again. A document left with neither is
 * removed. Resolves to whether a line was erased.
 */
function prune(
  { documents, clock }: TableContext,
  ledger: Ledger,
  scope: string,
  keeps: (line: Line) => boolean,
): Promise<boolean> {
  return documents.locked(ledger.sheet, scope, async ({ value: sheet, save, remove }) => {
    // The shelf goes first, or a failure in between would bring a player's older line back.
    const wasShelved = await documents.locked(ledger.shelf, scope, (shelf) => pruneShelf(shelf, keeps));
    if (!sheet) return wasShelved;
    const lines = sheet.lines.filter(keeps);
    const counted = liveMarks(sheet, clock.now());
    const isErased = lines.length < sheet.lines.length;
    if (lines.length === 0 && counted.length === 0) await remove();
    else if (isErased || counted.length < sheet.counted.length) await save({ lines, counted });
    return isErased || wasShelved;
  });
}

async function pruneShelf(shelf: LockedDocument<Shelf<Line>>, keeps: (line: Line) => boolean): Promise<boolean> {
  const before = shelf.value?.lines ?? [];
  const lines = before.filter(keeps);
  if (lines.length === before.length) return false;
  await (lines.length > 0 ? shelf.save({ lines }) : shelf.remove());
  return true;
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
  return {
    async sweep(each) {
      // Only the marks expire.
      for (const ledger of ALL_LEDGERS) await each(ledger.sheet, (id) => prune(context, ledger, id, () => true));
    },
    async forget(userId, scope, onErased) {
      for (const ledger of ALL_LEDGERS) {
        for await (const each of scope ? [scope] : scopesOf(context.documents, ledger)) {
          if (await prune(context, ledger, each, ({ id }) => id !== userId)) onErased([]);
        }
      }
    },
  };
}
