// From a list's text to rows of cells.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { type Refusal, refuse } from '../refusal.js';
import { isFullHeader, SEARCHED_ROWS } from './headers.js';
import { withoutListMark, withPlainMarks } from './marks.js';
import { words } from './words.js';

export interface Row {
  /** The line on which it starts, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** As it was written, with its separators and quotes. */
  readonly text: string;
}

/** What programs put between cells. */
export const CELL_SEPARATORS = ['\t', ';', ',', '|'];
/** They stand between a word and its clue, or inside a phrase, but never between two words of a list. */
export const CLUE_SEPARATORS = [' - ', '=', ': ', '：', '->', '→'];
const SEPARATORS = [...CELL_SEPARATORS, '，', '、', '；', '،', ...CLUE_SEPARATORS];
/** A word processor lengthens some of a list's dashes and not others. */
const DASHES = [' - ', ' – ', ' — '];
const SAMPLED_LINES = 1000;
/** An empty row of a spreadsheet, a rule, a code fence, or Excel's or Anki's note of its format. */
const EMPTY_LINE = /^[\s,;|:=_-]*$|^```\w*$|^"?sep=.?"?$|^#(separator|html|\w+ column):\w+$/i;

/** The text without what only lays it out. Every line keeps its number. */
export function cleaned(text: string): string {
  const lines = text
    .replaceAll('\ufeff', '')
    .replace(/(?<=[^|\s]\|\|) +(?=\|\|[^|\s])/g, '\t')
    .replace(/\|\|([^|\r\n]+)\|\|/g, '$1')
    // A phone types curly quotes.
    .replace(/^[“„]([^“”„"\n]*)[”“]$/gm, '"$1"')
    .split(/\r\n|[\n\v\f\r\u2028\u2029]/);
  return withPlainMarks(lines.map((line) => (line === '' || EMPTY_LINE.test(line) ? '' : line.trimEnd())).join('\n'));
}

function firstSeparatorIn(line: string): string | undefined {
  if (line.includes('\t')) return '\t';
  const bare = withoutListMark(line.trimStart()).replace(/\d,\d{3}\b/g, '');
  return SEPARATORS.filter((each) => bare.includes(each)).sort((a, b) => bare.indexOf(a) - bare.indexOf(b))[0];
}

/** The header's separator, or else the one that comes first on most lines. */
export function separatorOf(text: string): string {
  const unquoted = text.replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^\p{L}\p{M} ]/gu, ''));
  const lines = unquoted.replace(/ [–—] /g, ' - ').split(/\n+/, SAMPLED_LINES);
  const top = lines.slice(0, SEARCHED_ROWS);
  const firsts = lines.map(firstSeparatorIn);
  const votes = (separator: string): number => firsts.filter((first) => first === separator).length;
  return (
    SEPARATORS.find((each) => top.some((line) => isFullHeader(line.split(each, 50)))) ??
    SEPARATORS.filter(votes).sort((a, b) => votes(b) - votes(a))[0] ??
    '\t'
  );
}

/** Up to `most` rows that are not empty. */
export function rowsOf(text: string, separator: string, most: number): Row[] | Refusal<'open-quote'> {
  const rows: Row[] = [];
  const written = text.split('\n');
  let end = 0;
  // A space may stand before a quote. The parser's own trimming would take tabs too.
  const tight = text.replace(/^ +"/gm, '"').replaceAll(`${separator} "`, `${separator}"`);
  try {
    parse(tight, {
      delimiter: DASHES.includes(separator) ? DASHES : separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      to: most,
      on_record(cells, { lines }) {
        end = lines;
        const line = lines - (cells.join('').match(/\n/g)?.length ?? 0);
        if (cells.some((cell) => cell.trim()))
          rows.push({ line, cells, text: written.slice(line - 1, lines).join('\n') });
        return cells;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = written.findIndex((each, at) => at >= end && each !== '') + 1;
    return refuse('open-quote', words.read.openQuote, { line });
  }
}
