// The numbers, bullets and tick boxes that stand before a list's items.

/** In any script's digits. A year before a colon begins a title, and a digit after the mark continues a number. */
const NUMBER = /(?:\p{Nd}{1,5}[.)\]．）]|\p{Nd}{1,3}:)(?!\p{Nd})|[(（]\p{Nd}{1,5}[)）]|[①-⑳]/u;
/** Word pastes its own bullets as characters of a symbol font, from U+F020. */
const BULLET = /[•◦▪■●○‣·・➢✓☐☑\uf020-\uf0ff]|(?:[-*] )?\[[ xX]\]/u;
/** With no space after them, these belong to the word. */
const SPACED = /[-*+–—]|[a-z]\)|\p{Nd}{1,5}-/u;
/** Word's lower levels. Only the tab after them tells them from a word. */
const TABBED = /o|[a-zA-Z][.)]|[ivxIVX]{2,5}\./u;

const MARK = new RegExp(`^(?:(?:${NUMBER.source}|${BULLET.source})\\s*|(?:${SPACED.source})\\s+)`, 'u');
const ANY_MARK = [NUMBER, BULLET, SPACED, TABBED].map(({ source }) => source).join('|');
const MARK_AND_TAB = new RegExp(`^[ \\t]*(?:${ANY_MARK})\\t`, 'gmu');

export const hasListMark = (cell: string): boolean => MARK.test(cell);
export const withoutListMark = (cell: string): string => cell.replace(MARK, '');

/** A word processor puts a tab after each mark. If the text has no other tabs, those are not between columns. */
export function withPlainMarks(text: string): string {
  const plain = text.replace(MARK_AND_TAB, '• ');
  return plain.includes('\t') ? text : plain;
}
