// Works out what a list's rows are: titles, a header, and which cells hold words and clues.
import { hasLetter } from './entries.js';
import { isFullHeader, namedColumns, SEARCHED_ROWS } from './headers.js';
import { hasListMark, type Row } from './rows.js';
import type { Way } from './ways.js';

const LONGEST_TITLE = 3;

export const filledIn = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const wordsIn = (cell = ''): number => cell.trim().split(' ', 10).length;
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / items.length;

/** The index of the header, or -1. "word" alone may be an entry, so it counts only at the top, or under a title. */
export function headerIn(rows: readonly Row[]): number {
  const full = rows.slice(0, SEARCHED_ROWS).findIndex(({ cells }) => isFullHeader(cells));
  if (full >= 0) return rows.length > 1 || rows.every((row) => filledIn(row).length === 2) ? full : -1;
  for (const [at, row] of rows.slice(0, Math.min(LONGEST_TITLE + 1, rows.length - 1)).entries()) {
    const [first, ...others] = filledIn(row);
    if (namedColumns(row.cells).word >= 0 && others.every((cell) => wordsIn(cell) <= 2)) return at;
    const next = rows[at + 1] ?? row;
    const standsApart = wordsIn(first) > 1 || next.line > row.line + 1 || filledIn(next).length > 1;
    if (others.length > 0 || !standsApart) break;
  }
  return -1;
}

/** A heading such as `Animals:` or `# Week 3`, or a first line that is unlike all the others. */
export function isTitle(row: Row, at: number, rows: readonly Row[]): boolean {
  const [first = '', ...others] = filledIn(row);
  if (others.length > 0 || rows.length === 1) return false;
  if (first.endsWith(':') || /^#+ /.test(first)) return true;
  if (at > 0 || hasListMark(first)) return false;
  const rest = rows.slice(1);
  const isApart = (rest[0]?.line ?? 0) > row.line + 1;
  return (
    (rest.length > 1 && rest.every((each) => hasListMark(filledIn(each)[0] ?? ''))) ||
    (isApart && shareOf(rest, (each) => filledIn(each).length > 1) > 1 / 2)
  );
}

/** The first column with a letter in it: those before it are empty, or number the rows. */
export function firstColumnOf(rows: readonly Row[]): number {
  const firsts = rows.map(({ cells }) => cells.findIndex(hasLetter)).filter((column) => column >= 0);
  return firsts.length > 0 ? firsts.reduce((least, column) => Math.min(least, column)) : 0;
}

/** The likeliest way to read rows that have no header, if there is more than one. */
export function likeliestWay(rows: readonly Row[], separator: string): Way | undefined {
  const first = firstColumnOf(rows);
  const table = rows.map(({ cells }) => cells.slice(first).filter((cell) => cell.trim()));
  const split = table.filter((cells) => cells.length > 1);
  const isInPhrases = separator.length > 1;
  if (split.length === 0) return undefined;
  if (rows.length === 1) return isInPhrases ? 'phrases' : 'words';
  // A person types a space after a comma, and a spreadsheet does not.
  const isTyped = separator === ',' && shareOf(split, (cells) => cells[1]?.startsWith(' ')) > 1 / 2;
  const areSingleWords = shareOf(table.flat(), (cell) => wordsIn(cell) > 1) <= 1 / 3;
  if (!isInPhrases && areSingleWords && (isTyped || split.some((cells) => cells.length > 2))) return 'words';
  if ((isInPhrases || isTyped) && split.length <= rows.length / 2) return 'phrases';
  const isClueFirst = shareOf(split, ([left, right]) => wordsIn(left) > wordsIn(right) + 1) > 1 / 2;
  return isClueFirst ? 'clue-word' : 'word-clue';
}
