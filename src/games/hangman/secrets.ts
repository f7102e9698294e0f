import { type Refusal, refuse } from '../refusal.js';
import { glyphsOf, tidy } from './letters.js';
import { words } from './words.js';

/** The most words that a game can have. */
export const MOST_WORDS = 8;
/** The most characters in a word or phrase. */
export const LONGEST_WORD = 40;
/** Every script fits in this; a tower of accents would spill over the board. */
const LONGEST_GLYPH = 8;
/** In UTF-16 units. With more, the board of eight lines could outgrow a message. */
const HEAVIEST_WORD = 4 * LONGEST_WORD;

/** Why typed words can be refused. */
export type SecretsFault = 'no-words' | 'too-many' | 'too-long' | 'no-letter' | 'too-many-accents';

function faultOf(secret: string, line: number): Refusal<SecretsFault> | undefined {
  const glyphs = glyphsOf(secret);
  if (glyphs.length > LONGEST_WORD) {
    return refuse('too-long', words.secrets.tooLong, { line, length: glyphs.length, most: LONGEST_WORD });
  }
  if (!glyphs.some((glyph) => glyph.letter)) return refuse('no-letter', words.secrets.noLetter, { line });
  if (secret.length > HEAVIEST_WORD || glyphs.some((glyph) => glyph.shown.length > LONGEST_GLYPH)) {
    return refuse('too-many-accents', words.secrets.tooManyAccents, { line });
  }
  return undefined;
}

/** Reads one word or phrase a line. A refusal names the line, and never quotes it. */
export function parseSecrets(typed: string): string[] | Refusal<SecretsFault> {
  const lines = typed.split(/\r\n|[\n\r\u2028\u2029]/).map(tidy);
  const secrets = lines.filter(Boolean);
  if (secrets.length === 0) return refuse('no-words', words.secrets.none);
  if (secrets.length > MOST_WORDS) {
    return refuse('too-many', words.secrets.tooMany, { lines: secrets.length, most: MOST_WORDS });
  }
  return lines.map((line, index) => (line ? faultOf(line, index + 1) : undefined)).find(Boolean) ?? secrets;
}
