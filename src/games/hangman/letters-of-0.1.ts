// A game keeps the rules that it began with. Release 0.1 stored no language, and ignored every mark.
import type { Glyph, LetterRules } from './letters.js';

const CHARACTER = /\P{M}\p{M}*/gu;
const LETTER = /^(?![\p{Lm}\p{Extended_Pictographic}])\p{L}/u;
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H', Ŧ: 'T' };

function capital(character: string): string {
  if (character === 'ß') return 'ẞ';
  const upper = character.toUpperCase().normalize('NFC');
  return upper.match(CHARACTER)?.length === 1 ? upper : character;
}

function glyphOf(character: string): Glyph {
  if (!LETTER.test(character)) return { shown: character, letters: [] };
  const bare = (form: string): string => character.normalize(form).replace(/\p{M}/gu, '').normalize('NFC');
  const letter = capital(bare([...bare('NFKD')].length === 1 ? 'NFKD' : 'NFD'));
  return { shown: capital(character), letters: [STROKED[letter] ?? letter] };
}

const glyphsOf = (text: string): Glyph[] => (text.match(CHARACTER) ?? []).map(glyphOf);

function spellingOf(text: string): string {
  const letters = glyphsOf(text).flatMap((glyph) => glyph.letters);
  return letters.join('').replaceAll('ẞ', 'SS');
}

export const LETTERS_OF_0_1: LetterRules = {
  glyphsOf,
  scriptsOf: () => [],
  isAnswer: (typed, word) => spellingOf(typed) === spellingOf(word),
  spellingOf,
};
