import type { Today } from '../../games/day/calendar.js';
import type { Ledger, Line } from '../../games/ledger.js';

export interface Standing<Entry> {
  readonly line: Entry;
  readonly score: number;
  /** From 1. Equal scores share a rank. */
  readonly rank: number;
}

export interface Places<Entry> {
  readonly top: readonly Standing<Entry>[];
  /** Wherever they stand, if they are ranked at all. */
  readonly own: Standing<Entry> | undefined;
  /** How many players are ranked. */
  readonly size: number;
}

/** Among equals, whoever has stood there longest comes first, as a sheet keeps its lines in the order they changed. */
export function rank<Entry extends Line>(
  ledger: Ledger<Entry>,
  lines: readonly Entry[],
  { userId, top, now, today }: { userId?: string; top: number; now: number; today: Today },
): Places<Entry> {
  const sorted = lines
    .map((line) => ({ line, score: ledger.score(line, now, today) }))
    .filter((entry): entry is { line: Entry; score: number } => entry.score !== undefined)
    .sort((a, b) => b.score - a.score);
  const ranked = (entry: { line: Entry; score: number }): Standing<Entry> => ({
    ...entry,
    rank: sorted.findIndex(({ score }) => score === entry.score) + 1,
  });
  const own = sorted.find(({ line }) => line.id === userId);
  return { top: sorted.slice(0, top).map(ranked), own: own && ranked(own), size: sorted.length };
}
