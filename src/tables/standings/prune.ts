import type { Ledger, Line } from '../../games/ledger.js';
import type { LockedDocument } from '../../store/documents.js';
import type { TableContext } from '../context.js';
import { documentsOf, type Sheet, type Shelf } from './documents.js';
import { liveMarks } from './standings.js';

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
export function pruneLines(
  { documents, clock }: TableContext,
  ledger: Ledger,
  scope: string,
  keeps: (line: Line) => boolean,
): Promise<boolean> {
  const kinds = documentsOf(ledger);
  return documents.locked(kinds.sheet, scope, async (sheet) => {
    // The shelf goes first, or a failure in between would bring a player's older line back.
    const wasShelved = await documents.locked(kinds.shelf, scope, (shelf) => pruneShelf(shelf, keeps));
    return (await pruneSheet(sheet, keeps, clock.now())) || wasShelved;
  });
}

export function expireMarks({ documents, clock }: TableContext, ledger: Ledger, scope: string): Promise<boolean> {
  return documents.locked(documentsOf(ledger).sheet, scope, (sheet) => pruneSheet(sheet, () => true, clock.now()));
}
