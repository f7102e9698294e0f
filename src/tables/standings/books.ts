// A ledger is kept for all time and for each recent month. A month starts from blank lines, and gets the same results.
import { monthOf } from '../../games/day/calendar.js';
import type { Line } from '../../games/ledger.js';
import { dayOf } from '../../games/time.js';

/** The lines that one document holds. */
export interface Book<Entry> {
  readonly lines: readonly Entry[];
  readonly months?: readonly { readonly month: number; readonly lines: readonly Entry[] }[] | undefined;
}

export const EMPTY_BOOK: Book<never> = { lines: [] };

/** With no month, those of all time. */
export function linesIn<Entry>(book: Book<Entry> | undefined, month?: number): readonly Entry[] {
  return (month === undefined ? book : book?.months?.find((each) => each.month === month))?.lines ?? [];
}

export function sizeOf({ lines, months = [] }: Book<Line>): number {
  return months.reduce((size, month) => size + month.lines.length, lines.length);
}

/** The newer lines replace the same players' older ones, and come last. */
export function mergedLines<Entry extends Line>(older: readonly Entry[], newer: readonly Entry[]): Entry[] {
  const replaced = new Set(newer.map(({ id }) => id));
  return [...older.filter(({ id }) => !replaced.has(id)), ...newer];
}

/** Makes a book period by period, with only those months of `sources` that are still this or last month somewhere. */
function bookOf<Entry>(
  sources: readonly Book<Entry>[],
  now: number,
  linesFor: (month?: number) => readonly Entry[],
): Book<Entry> {
  // No zone is more than a day behind UTC.
  const oldest = monthOf(dayOf(now) - 1) - 1;
  const known = new Set(sources.flatMap(({ months = [] }) => months.map(({ month }) => month)));
  const months = [...known].filter((month) => month >= oldest).map((month) => ({ month, lines: linesFor(month) }));
  return { lines: linesFor(), months: months.filter(({ lines }) => lines.length > 0) };
}

export function merged<Entry extends Line>(older: Book<Entry>, newer: Book<Entry>, now: number): Book<Entry> {
  return bookOf([older, newer], now, (month) => mergedLines(linesIn(older, month), linesIn(newer, month)));
}

export function filtered<Entry>(book: Book<Entry>, keeps: (line: Entry) => boolean, now: number): Book<Entry> {
  return bookOf([book], now, (month) => linesIn(book, month).filter(keeps));
}
