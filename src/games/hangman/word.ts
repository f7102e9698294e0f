import type { Entry } from '../lists/entries.js';
import { withGap } from './clue.js';
import { type LetterRules, lettersIn } from './letters.js';
import { LETTERS_OF_0_1 } from './letters-of-0.1.js';

/** A secret word and what has been tried on it. */
export interface Word {
  /** The secret. Show {@link tilesOf} instead. */
  readonly text: string;
  /** It decides what counts as one letter, such as `es`. A word that release 0.1 made has none. */
  readonly language?: string | undefined;
  /** A hint, with a gap where it had the word. */
  readonly clue?: string | undefined;
  /** Letters, in the order they were guessed. */
  readonly hits: readonly string[];
  /** Letters, in the order they were guessed. Each cost a life. */
  readonly misses: readonly string[];
  /** The spellings of wrong whole answers. Each cost a life. */
  readonly wrongAnswers: readonly string[];
  /** How many letters are still to be found. None means solved. */
  readonly hidden: number;
}

/** One place of a word as the players see it. */
export interface Tile {
  /** The character, or `.` while it is hidden. One of several letters shows those that are found, as in `(O.)` for `Œ`. */
  readonly shown: string;
  /** `given` is no letter and showed from the start; `revealed` was still hidden when the game ended. */
  readonly state: 'hidden' | 'partial' | 'found' | 'given' | 'revealed';
}

type Spelt = Pick<Word, 'text' | 'language'>;

export function rulesOf({ language }: Pick<Word, 'language'>): LetterRules {
  return language ? lettersIn(language) : LETTERS_OF_0_1;
}

/** Every letter of the word, in order. */
export function lettersOf(word: Spelt): string[] {
  const letters: string[] = [];
  // Every move comes here, and `flatMap` is slow.
  for (const glyph of rulesOf(word).glyphsOf(word.text)) letters.push(...glyph.letters);
  return letters;
}

/** A word on which nothing has been tried. `de-AT` is written as `de` is. */
export function newWord({ word: text, clue }: Entry, tag: string): Word {
  const { language } = new Intl.Locale(tag);
  const hidden = lettersOf({ text, language }).length;
  return {
    text,
    language,
    ...(clue && { clue: withGap(clue, text, lettersIn(language)) }),
    hits: [],
    misses: [],
    wrongAnswers: [],
    hidden,
  };
}

/** Whether every letter of the word is known. */
export function isSolved(word: Word): boolean {
  return word.hidden === 0;
}

/** How many lives the word has lost. */
export function livesLost(word: Word): number {
  return word.misses.length + word.wrongAnswers.length;
}

/** The word as it may be shown. Pass `reveal` only once the game is over. */
export function tilesOf(word: Word, reveal = false): Tile[] {
  const isHit = (letter: string): boolean => word.hits.includes(letter);
  return rulesOf(word)
    .glyphsOf(word.text)
    .map(({ shown, letters }): Tile => {
      if (letters.length === 0) return { shown, state: 'given' };
      if (isSolved(word) || letters.every(isHit)) return { shown, state: 'found' };
      if (reveal) return { shown, state: 'revealed' };
      if (!letters.some(isHit)) return { shown: '.', state: 'hidden' };
      return { shown: `(${letters.map((letter) => (isHit(letter) ? letter : '.')).join('')})`, state: 'partial' };
    });
}
