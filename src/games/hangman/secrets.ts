// The words that a player types for one game.
import { reasonFor, skipNotes, trimNotes, wayName } from '../lists/notes.js';
import { type ListFault, type Reading, readList, type Skipped } from '../lists/reader.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Phrase, phrase } from '../words.js';
import { words } from './words.js';

/** The most words that a game can have. */
export const MOST_WORDS = 8;

const HARMLESS = ['title', 'header', 'repeat'] as const;
type LineFault = Exclude<Skipped['why'], (typeof HARMLESS)[number]>;

/** Why typed words can be refused. */
export type SecretsFault = 'no-words' | ListFault | LineFault;

const isFaulty = (skipped: Skipped): skipped is Skipped & { why: LineFault } =>
  !HARMLESS.some((why) => why === skipped.why);

/** A list would skip a faulty line. Here it is refused, as the game would start before its typist could mend it. */
export function readSecrets(typed: string): Reading | Refusal<SecretsFault> {
  const reading = readList(typed);
  if (isRefusal(reading)) return reading;
  const [faulty, count] = [reading.skipped.find(isFaulty), reading.entries.length];
  if (count > MOST_WORDS) return refuse('too-many', words.secrets.tooMany, { count, most: MOST_WORDS });
  if (faulty) return refuse(faulty.why, words.secrets.faulty, { line: faulty.line, reason: reasonFor(faulty.why) });
  return count > 0 ? reading : refuse('no-words', words.secrets.none);
}

/** Reads words as people type them: one a line, or with commas, numbers or bullets. A refusal never quotes a line. */
export function parseSecrets(typed: string): string[] | Refusal<SecretsFault> {
  const reading = readSecrets(typed);
  return isRefusal(reading) ? reading : reading.entries.map(({ word }) => word);
}

/** What their typist should know about how the words were read. It quotes none of them. */
export function notesOnSecrets(reading: Reading): Phrase[] {
  const { way, entries } = reading;
  return [
    ...skipNotes(reading, false),
    ...trimNotes(reading, false),
    ...(way ? [phrase(words.secrets.way, { way: wayName(way), count: entries.length })] : []),
  ];
}
