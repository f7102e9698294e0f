// A list as a file.
import { type Refusal, refuse } from '../refusal.js';
import type { Entry } from './entries.js';
import { words } from './words.js';

export const LARGEST_FILE = 1_000_000;

export const TOO_LARGE = refuse('too-large', words.read.tooLarge);
const NOT_TEXT = refuse('not-text', words.read.notText);

/** Control characters and lost letters, or the start of RTF, PDF, HTML or JSON. */
const NO_LIST = /[^\P{Cc}\t-\r]|\ufffd|^\s*(\{\\rtf|%PDF|<[!?a-z]|[[{]\s*["{[])/iu;

/** Refuses what did not decode, and what decoded but cannot be a list. */
export function listText(decoded: string | undefined): string | Refusal {
  return decoded === undefined || NO_LIST.test(decoded) ? NOT_TEXT : decoded;
}

/** Tab-separated text that reads back as the same entries. */
export function fileOf(entries: readonly Entry[]): string {
  const cell = (text = ''): string => (/^["“„]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return ['word\tclue', ...entries.map(({ word, clue }) => `${cell(word)}\t${cell(clue)}`), ''].join('\n');
}
