import { charactersOf } from '../lists/entries.js';
import { scriptOf } from './alphabets.js';
import type { LetterRules } from './letters.js';

/** In these a word need not stand between spaces. */
const UNSPACED = ['Hani', 'Hrkt', 'Hang', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt'];

/** A clue with a gap wherever it has its word, in any spelling that would win. */
export function withGap(clue: string, word: string, rules: LetterRules): string {
  const characters = charactersOf(clue);
  const letters = rules.glyphsOf(clue).map((glyph) => glyph.letters[0]);
  const longest = 2 * charactersOf(word).length;
  const first = rules.glyphsOf(word).find((glyph) => glyph.letters.length > 0)?.letters[0];
  const isEdge = (inside: string | undefined, outside: string | undefined): boolean =>
    inside !== undefined && (outside === undefined || UNSPACED.includes(scriptOf(inside)));

  /** Where the word ends, if it begins here. */
  function endOf(start: number): number | undefined {
    if (letters[start] !== first || !isEdge(letters[start], letters[start - 1])) return undefined;
    const ends = characters.slice(start, start + longest).map((_, at) => start + at + 1);
    return ends.find(
      (end) => isEdge(letters[end - 1], letters[end]) && rules.isAnswer(characters.slice(start, end).join(''), word),
    );
  }

  let shown = '';
  for (let at = 0; at < characters.length; ) {
    const end = endOf(at);
    shown += end ? '…' : characters[at];
    at = end ?? at + 1;
  }
  return shown;
}
