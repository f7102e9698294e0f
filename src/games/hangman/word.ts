import { glyphsOf } from './letters.js';

/** A secret word and what has been tried on it. */
export interface Word {
  /** The secret. Show {@link tilesOf} instead. */
  readonly text: string;
  /** Letters, in the order they were guessed. */
  readonly hits: readonly string[];
  /** Letters, in the order they were guessed. Each cost a life. */
  readonly misses: readonly string[];
  /** The spellings of wrong whole answers. Each cost a life. */
  readonly wrongAnswers: readonly string[];
  /** How many places are still dots. None means solved. */
  readonly hidden: number;
}

/** One place of a word as the players see it. */
export interface Tile {
  /** The character, or `.` while it is hidden. */
  readonly shown: string;
  /** `given` is no letter and showed from the start; `revealed` was still hidden when the game ended. */
  readonly state: 'hidden' | 'found' | 'given' | 'revealed';
}

/** A word on which nothing has been tried. */
export function newWord(text: string): Word {
  const hidden = glyphsOf(text).filter((glyph) => glyph.letter).length;
  return { text, hits: [], misses: [], wrongAnswers: [], hidden };
}

/** Whether every letter of the word is known. */
export function isSolved(word: Word): boolean {
  return word.hidden === 0;
}

/** Whether a letter has been guessed on the word, as a hit or a miss. */
export function isTried(word: Pick<Word, 'hits' | 'misses'>, letter: string): boolean {
  return word.hits.includes(letter) || word.misses.includes(letter);
}

/** How many lives the word has lost. */
export function livesLost(word: Word): number {
  return word.misses.length + word.wrongAnswers.length;
}

/** The word as it may be shown. Pass `reveal` only once the game is over. */
export function tilesOf(word: Word, reveal = false): Tile[] {
  return glyphsOf(word.text).map(({ shown, letter }): Tile => {
    if (letter === undefined) return { shown, state: 'given' };
    if (isSolved(word) || word.hits.includes(letter)) return { shown, state: 'found' };
    return reveal ? { shown, state: 'revealed' } : { shown: '.', state: 'hidden' };
  });
}
