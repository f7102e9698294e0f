// The one reader of word lists, whether they are uploaded, pasted or typed as a game's secrets.
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Entry, type EntryFault, faultOf, tidy } from './entries.js';
import { namedColumns } from './headers.js';
import { filledIn, firstColumnOf, headerIn, isTitle, likeliestWay } from './layout.js';
import { hasListMark, withoutListMark } from './marks.js';
import { cleaned, type Row, rowsOf, separatorOf } from './rows.js';
import type { Way } from './ways.js';
import { words } from './words.js';

const MOST_ENTRIES = 10_000;
/** With its repeats and titles, a list is read no further than this. */
const MOST_ROWS = 2 * MOST_ENTRIES;
/** Far over every limit, so the rest of a cell need not be looked at. */
const LONGEST_CELL = 2000;

/** How to read a list. What is left out is worked out from the text. */
export interface Layout {
  readonly way?: Way | undefined;
  readonly hasHeader?: boolean | undefined;
  /** Where punctuation could set off a clue or belong to a phrase, it belongs to the phrase. */
  readonly prefersPhrases?: boolean;
}

export interface Skipped {
  readonly line: number;
  readonly text: string;
  readonly why: EntryFault | 'title' | 'header' | 'repeat' | 'several-lines';
}

/** A list's entries, and all that was decided on the way. */
export interface Reading {
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  /** Left out if the rows can be read in only one way. */
  readonly way: Way | undefined;
  readonly hasHeader: boolean;
  /** The columns that were left out, by the header's names for them or else by number. */
  readonly ignored: readonly string[];
  /** How many numbers and bullets were taken off. */
  readonly marks: number;
}

/** Why a whole list can be refused. */
export type ListFault = 'open-quote' | 'too-many';

/** The cells of one entry, as they were written. */
interface Written {
  readonly line: number;
  readonly word: string;
  readonly clue?: string;
}

const skip = (why: Skipped['why']) => (row: Row) => ({ line: row.line, text: filledIn(row).join(' '), why });

/** A tab would become a space, and run two columns together. */
const joined = (cells: readonly string[], separator: string): string =>
  cells.join(separator === '\t' ? '; ' : separator);

/** A clue in the last column takes what follows it, as its commas may lack their quotes. */
function inColumns(rows: readonly Row[], word: number, clue: number, separator: string, isLast: boolean): Written[] {
  return rows.map(({ line, cells }) => {
    const parts = clue < 0 ? [] : cells.slice(clue, isLast ? undefined : clue + 1).filter((cell) => cell.trim());
    return { line, word: cells[word] ?? '', clue: joined(parts, separator) };
  });
}

const filledColumns = ({ cells }: Row): number[] => cells.flatMap((cell, at) => (cell.trim() ? at : []));

function underHeader(header: Row, rows: readonly Row[], separator: string): { found: Written[]; ignored: string[] } {
  const { cells } = header;
  const named = namedColumns(cells);
  const others = filledColumns(header).filter((at) => at !== named.word && at !== named.clue);
  const clue = named.clue < 0 && others.length === 1 && (others[0] ?? 0) > named.word ? others.pop() : named.clue;
  const isLast = clue === cells.length - 1;
  const used = new Set([header, ...rows].flatMap(filledColumns));
  const ignored = [...used].filter((at) => at !== named.word && (isLast ? at < clue : at !== clue));
  return {
    found: inColumns(rows, named.word, clue ?? -1, separator, isLast),
    ignored: ignored.map((at) => tidy(cells[at]?.slice(0, LONGEST_CELL) ?? '') || `#${at + 1}`),
  };
}

/** Quotes round a whole row only keep it together. Any others belong to the phrase. */
function asPhrase(row: Row): Written {
  const [first = '', second] = filledIn(row);
  return { line: row.line, word: second || !row.text.trimStart().startsWith('"') ? row.text : first };
}

function inWay(way: Way, rows: readonly Row[], separator: string): Written[] {
  if (way === 'phrases') return rows.map(asPhrase);
  const first = firstColumnOf(rows);
  if (way === 'word-clue') return inColumns(rows, first, first + 1, separator, true);
  return rows.flatMap((row) => {
    const { line } = row;
    const cells = row.cells.slice(first).filter((cell) => cell.trim());
    if (way === 'words' && cells.length > 0) return cells.map((word) => ({ line, word }));
    return { line, word: cells.at(-1) ?? row.cells.join(' '), clue: joined(cells.slice(0, -1), separator) };
  });
}

/** How many rows have a number in a column of its own. */
function numberedIn(rows: readonly Row[]): number {
  const first = firstColumnOf(rows);
  return rows.filter(({ cells }) => cells.slice(0, first).some((cell) => cell.trim())).length;
}

function entriesFrom(found: readonly Written[]): Pick<Reading, 'entries' | 'skipped' | 'marks'> {
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  let marks = 0;
  for (const written of found) {
    const [marked = '', clue] = [written.word, written.clue ?? ''].map((cell) =>
      tidy(cell.trim().slice(0, LONGEST_CELL)),
    );
    const word = withoutListMark(marked);
    const entry = clue ? { word, clue } : { word };
    const key = word.toLowerCase();
    // A stray quote in a clue swallows the rows up to the next one.
    const isRunOn = written.word.trim().includes('\n') || /\n.*\t/.test(written.clue ?? '');
    const why = isRunOn ? 'several-lines' : (faultOf(entry) ?? (entries.has(key) ? 'repeat' : undefined));
    if (why && (marked || clue)) skipped.push({ line: written.line, text: word || clue || marked, why });
    if (!why) entries.set(key, entry);
    if (!why && hasListMark(marked)) marks++;
  }
  return { entries: [...entries.values()], skipped, marks };
}

/** Reads a list as people write and save them. It may have no entries. */
export function readList(text: string, asked: Layout = {}): Reading | Refusal<ListFault> {
  const tooMany = refuse('too-many', words.read.tooMany, { most: MOST_ENTRIES, rows: MOST_ROWS });
  const clean = cleaned(text);
  const separator = separatorOf(clean);
  const rows = rowsOf(clean, separator, MOST_ROWS + 1);
  if (isRefusal(rows)) return rows;

  const detected = asked.hasHeader === false ? -1 : headerIn(rows);
  const headerAt = detected < 0 && asked.hasHeader ? rows.findIndex((...row) => !isTitle(...row)) : detected;
  const header = rows[headerAt];
  const below = rows.slice(headerAt + 1);
  const titles = new Set([...rows.slice(0, Math.max(headerAt, 0)), ...below.filter(isTitle)]);
  const body = below.filter((row) => !titles.has(row));

  const isNamed = header && detected >= 0 && filledIn(header).length > 1;
  const likeliest = isNamed
    ? undefined
    : likeliestWay(header ? [header, ...body] : body, separator, asked.prefersPhrases);
  const way = likeliest && (asked.way ?? likeliest);
  const read = isNamed
    ? underHeader(header, body, separator)
    : { found: inWay(way ?? 'words', body, separator), ignored: [] };
  if (rows.length > MOST_ROWS || read.found.length > MOST_ROWS) return tooMany;
  const { entries, skipped, marks } = entriesFrom(read.found);
  if (entries.length > MOST_ENTRIES) return tooMany;
  return {
    entries,
    skipped: [...[...titles].map(skip('title')), ...(header ? [skip('header')(header)] : []), ...skipped],
    way,
    hasHeader: header !== undefined,
    ignored: read.ignored,
    marks: isNamed || way === 'phrases' ? marks : Math.max(marks, numberedIn(body)),
  };
}
