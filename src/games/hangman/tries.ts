// One guess at one word.
import { faultOf, LONGEST_WORD, tidy } from '../lists/entries.js';
import { quote, type Refusal, refuse } from '../refusal.js';
import type { Glyph } from './letters.js';
import { lettersOf, rulesOf, type Word } from './word.js';
import { words } from './words.js';

/** Why a letter or an answer can be refused on a word. */
export type TryFault = 'not-a-letter' | 'not-an-answer' | 'other-alphabet' | 'tried';

/** In UTF-16 units. Consonants can be joined into one character without end, and the board shows every miss. */
const LONGEST_LETTER = 10;

export interface Tried {
  readonly word: Word;
  /** `null` for a whole answer. */
  readonly letter: string | null;
}

/** What was typed as one character, named by its letter if it has just one. */
export function parseLetter(word: Pick<Word, 'language'>, typed: string): Glyph | undefined {
  const text = tidy(typed);
  if (text.length > LONGEST_LETTER) return undefined;
  const [glyph, ...more] = rulesOf(word).glyphsOf(text);
  const [first, second] = glyph?.letters ?? [];
  if (!glyph || !first || more.length > 0) return undefined;
  return second ? glyph : { ...glyph, shown: first };
}

/** Whether the board already tells how this guess would go. */
export function isTried({ hits, misses }: Pick<Word, 'hits' | 'misses'>, { shown, letters }: Glyph): boolean {
  return letters.every((letter) => hits.includes(letter)) || [shown, ...letters].some((each) => misses.includes(each));
}

/** A keyboard that was left in another alphabet costs no life. The board's keys show the word's alphabet anyway. */
function alphabetFault(word: Word, number: number, letters: readonly string[]): Refusal<TryFault> | undefined {
  const rules = rulesOf(word);
  const scripts = rules.scriptsOf(lettersOf(word));
  const others = rules.scriptsOf(letters).filter((script) => !scripts.includes(script));
  if (others.length === 0) return undefined;
  return refuse('other-alphabet', words.guess.otherAlphabet, { number, own: { scripts }, typed: { scripts: others } });
}

/** An answer in kana alone may be the right reading of a word that mixes them with kanji. */
function lacksKanji(word: Word, letters: readonly string[]): boolean {
  const { scriptsOf } = rulesOf(word);
  const own = scriptsOf(lettersOf(word));
  return own.includes('Hani') && own.includes('Hrkt') && String(scriptsOf(letters)) === 'Hrkt';
}

/** A character of several letters, such as a Korean syllable, hits if the word has them in a row. */
export function tryLetter(word: Word, number: number, text: string): Tried | Refusal<TryFault> {
  const glyph = parseLetter(word, text);
  if (!glyph) {
    return refuse('not-a-letter', words.guess.notALetter, { typed: tidy(text) ? 'text' : 'space', text: quote(text) });
  }
  const { shown: letter, letters } = glyph;
  if (isTried(word, glyph)) return refuse('tried', words.guess.letterTried, { letter, number });
  const all = lettersOf(word);
  if (!all.some((_, start) => letters.every((each, at) => all[start + at] === each))) {
    return alphabetFault(word, number, letters) ?? { word: { ...word, misses: [...word.misses, letter] }, letter };
  }
  const hits = [...new Set([...word.hits, ...letters])];
  return { word: { ...word, hits, hidden: all.filter((each) => !hits.includes(each)).length }, letter };
}

export function tryAnswer(word: Word, number: number, text: string): Tried | Refusal<TryFault> {
  const [rules, typed] = [rulesOf(word), tidy(text)];
  if (rules.isAnswer(typed, word.text)) return { word: { ...word, hidden: 0 }, letter: null };
  if (faultOf({ word: typed })) return refuse('not-an-answer', words.guess.notAnAnswer, { most: LONGEST_WORD });
  const letters = lettersOf({ ...word, text: typed });
  if (lacksKanji(word, letters)) return refuse('other-alphabet', words.guess.needsKanji, { number });
  const spelling = rules.spellingOf(typed);
  if (word.wrongAnswers.includes(spelling)) return refuse('tried', words.guess.answerTried, { number });
  const wrong = { ...word, wrongAnswers: [...word.wrongAnswers, spelling] };
  return alphabetFault(word, number, letters) ?? { word: wrong, letter: null };
}
