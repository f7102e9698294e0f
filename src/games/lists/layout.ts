// Works out what a list's rows are: titles, a header, and which cells hold words and clues.
import { hasLetter } from './entries.js';
import { isFullHeader, namedColumns, SEARCHED_ROWS } from './headers.js';
import { hasListMark } from './marks.js';
import { CELL_SEPARATORS, CLUE_SEPARATORS, type Row } from './rows.js';
import type { Way } from './ways.js';

const LONGEST_TITLE = 3;

export const filledIn = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const wordsIn = (cell = ''): number => cell.trim().split(' ', 10).length;
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / items.length;
/** A person types a space after a comma, and a spreadsheet does not. */
const hasTypedComma = ({ text }: Row): boolean => /^[^,"]*, /.test(text);

/** The index of the header, or -1. "word" alone may be an entry, so it counts only at the top, or under a title. */
export function headerIn(rows: readonly Row[]): number {
  const full = rows.slice(0, SEARCHED_ROWS).findIndex(({ cells }) => isFullHeader(cells));
  // With nothing below it, `word;clue` is an empty template, and `question, answer` is two words.
  const isTemplate = (row: Row): boolean => filledIn(row).length === 2 && !hasTypedComma(row);
  if (full >= 0) return rows.length > 1 || rows.every(isTemplate) ? full : -1;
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

const areShort = (cells: readonly (string | undefined)[]): boolean =>
  shareOf(cells, (cell) => wordsIn(cell) > 1) <= 1 / 3;

/** "Hello, world!", "To be, or not to be" and "July 4, 1776" have commas, and are no lists. */
function isSentence(cells: readonly string[]): boolean {
  return (
    /[!?！？؟]$/.test(cells.at(-1) ?? '') ||
    (cells.length === 2 && cells.some((cell) => wordsIn(cell) > 2 || !hasLetter(cell)))
  );
}

/** The likeliest way to read rows that have no header, if there is more than one. */
export function likeliestWay(rows: readonly Row[], separator: string, prefersPhrases = false): Way | undefined {
  const first = firstColumnOf(rows);
  const table = rows.map(({ cells }) => cells.slice(first).filter((cell) => cell.trim()));
  const split = table.filter((cells) => cells.length > 1);
  const isAlone = rows.length === 1;
  // One row needs no number: "2001: A Space Odyssey".
  if (split.length === 0) return isAlone && rows.flatMap(filledIn).length > 1 ? 'phrases' : undefined;

  const isForClues = CLUE_SEPARATORS.includes(separator);
  const isTyped = separator === ',' && rows.filter(hasTypedComma).length > split.length / 2;
  const isProse = isTyped || !CELL_SEPARATORS.includes(separator);
  if (isAlone && !isForClues && !split.every(isSentence)) return 'words';
  const arePairs = split.every((cells) => cells.length === 2);
  if (isProse && (isAlone || (arePairs && split.length < rows.length / 2))) return 'phrases';
  // Three columns are more often a word, its meaning and a note than three words.
  const isGrid = !arePairs && separator !== '\t' && areShort(split.map((cells) => cells[1]));
  if (!isForClues && (isTyped || isGrid) && areShort(table.flat())) return 'words';
  if ((isProse && prefersPhrases) || ((isForClues || isTyped) && split.length <= rows.length / 2)) return 'phrases';
  const isClueFirst = shareOf(split, ([left, right]) => wordsIn(left) > wordsIn(right) + 1) > 1 / 2;
  return isClueFirst ? 'clue-word' : 'word-clue';
}
