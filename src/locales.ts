// Reads the folders of `locales`. Each is one language, and is named by its BCP 47 tag.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Messages } from './games/words.js';

/** A language's `data/language.json`. */
export interface About {
  /** The settings of Discord's client that get this language. */
  readonly discordLocales: readonly string[];
  /** Hunspell's dictionaries for its hangman words, each with the Debian package that has it. */
  readonly dictionaries: Readonly<Record<string, string>>;
  /** Hangman words that a speaker vouches for, though those dictionaries lack them. */
  readonly unlistedWords?: readonly string[];
}

export function readJson<Shape>(path: string): Shape {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${cause}`, { cause });
  }
}

export const readAbout = (folder: string): About => readJson(join(folder, 'data/language.json'));

export function languagesIn(locales: string): string[] {
  return readdirSync(locales, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
}

/** The ICU messages of a catalogue or of a group in one, by key. */
export function flatten(key: string, entry: Messages[string]): [string, string][] {
  if (typeof entry === 'string' || Array.isArray(entry)) return [[key, [entry].flat().join('\n')]];
  return Object.entries(entry).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
}

/** The messages of all of a language's catalogues, by key. */
export function readCatalogues(folder: string): Map<string, string> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return new Map(files.flatMap((file) => flatten(basename(file, '.json'), readJson<Messages>(join(folder, file)))));
}
