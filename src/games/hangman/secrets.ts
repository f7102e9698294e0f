// The words that a player types for one game.
import type { EntryFault } from '../lists/entries.js';
import { reasonFor, skipNotes, trimNotes, wayName } from '../lists/notes.js';
import { type ListFault, type Reading, readList, type Skipped } from '../lists/reader.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Phrase, phrase } from '../words.js';
import { words } from './words.js';

/** The most words that a game can have. */
export const MOST_WORDS = 8;

const HARMLESS_SKIPS = ['title', 'header', 'repeat'] as const;

/** Why typed words can be refused. */
export type SecretsFault = 'no-words' | ListFault | EntryFault | 'several-lines';

const isFaulty = (
  skipped: Skipped,
): skipped is Skipped & { why: Exclude<Skipped['why'], (typeof HARMLESS_SKIPS)[number]> } =>
  !HARMLESS_SKIPS.some((why) => why === skipped.why);

/**
 * The game starts before its typist sees how the words were read. So a faulty line is refused where a list would skip
 * it, and half of "Mission: Impossible" is not put on the board as a clue.
 */
export function readSecrets(typed: string, way?: Reading['way']): Reading | Refusal<SecretsFault> {
  const reading = readList(typed, { way, prefersPhrases: true });
  if (isRefusal(reading)) return reading;
  const [faulty, count] = [reading.skipped.find(isFaulty), reading.entries.length];
  const commas = reading.way === 'words' ? 'split' : 'kept';
  if (count > MOST_WORDS) return refuse('too-many', words.secrets.tooMany, { count, most: MOST_WORDS, commas });
  if (faulty) return refuse(faulty.why, words.secrets.faulty, { line: faulty.line, reason: reasonFor(faulty.why) });
  return count > 0 ? reading : refuse('no-words', words.secrets.none);
}

/**
 * Reads words as people type them: one a line, or with commas, numbers or bullets. It gives no clues, so only a header
 * makes it leave part of a line out. A refusal never quotes a line.
 */
export function parseSecrets(typed: string): string[] | Refusal<SecretsFault> {
  const likeliest = readSecrets(typed);
  const hasClues = !isRefusal(likeliest) && likeliest.entries.some(({ clue }) => clue);
  const reading = hasClues && !likeliest.hasHeader ? readSecrets(typed, 'phrases') : likeliest;
  return isRefusal(reading) ? reading : reading.entries.map(({ word }) => word);
}

const hasHeading = ({ skipped }: Reading): boolean => skipped.some(({ why }) => why === 'title' || why === 'header');

/** Whether their typist may have meant the words otherwise, and so may want them back. */
export const isInDoubt = (reading: Reading): boolean => reading.way !== undefined || hasHeading(reading);

/** What their typist should know about how the words were read. It quotes none of them. */
export function notesOnSecrets(reading: Reading): Phrase[] {
  const { way, entries } = reading;
  return [
    ...skipNotes(reading, false),
    ...(hasHeading(reading) ? [words.secrets.heading] : []),
    ...trimNotes(reading, false),
    ...(way ? [phrase(words.secrets.way, { way: wayName(way), count: entries.length })] : []),
  ];
}
