// What a word and its clue may be.

/** A word or phrase to guess. */
export interface Entry {
  readonly word: string;
  readonly clue?: string | undefined;
}

/** The most characters in a word or phrase. */
export const LONGEST_WORD = 40;
export const LONGEST_CLUE = 200;
/** In UTF-16 units, with every character taken apart. With more, a board of eight could outgrow a message. */
const LONGEST_DECOMPOSED = 4 * LONGEST_WORD;
/** Every script needs fewer; a stack of accents would spill over the board. */
const STACKED_ACCENTS = /\p{M}{8}/u;

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff\u115f\u1160\u3164\uffa0]/gu;
const LETTER = /[^\P{L}\p{Lm}\p{Extended_Pictographic}]/u;
const SEGMENTER = new Intl.Segmenter('en');

/** Text as it is kept: composed, trimmed, with single spaces and nothing invisible. */
export function tidy(text: string): string {
  return text.replace(/\s/g, ' ').replace(INVISIBLE, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Splits tidy text into the characters that a person would count. */
export function charactersOf(text: string): string[] {
  return /^[ -~]*$/.test(text) ? [...text] : Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}

/** It looks no further than it must, as the segmenter takes longer over each character the longer the text is. */
function isTooLong(word: string): boolean {
  if (word.length <= LONGEST_WORD) return false;
  let count = 0;
  for (const _ of SEGMENTER.segment(word)) if (++count > LONGEST_WORD) return true;
  return false;
}

export const hasLetter = (text: string): boolean => LETTER.test(text);

/** Why a word or its clue cannot be played. */
export type EntryFault = 'no-letter' | 'too-long' | 'too-many-accents' | 'long-clue';

export function faultOf({ word, clue = '' }: Entry): EntryFault | undefined {
  if (isTooLong(word)) return 'too-long';
  if (!hasLetter(word)) return 'no-letter';
  if (STACKED_ACCENTS.test(word) || word.normalize('NFKD').length > LONGEST_DECOMPOSED) return 'too-many-accents';
  return clue.length > LONGEST_CLUE ? 'long-clue' : undefined;
}
