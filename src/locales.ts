// Reads the folders of `locales`. Each is one language, and is named by its BCP 47 tag.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { closestTo, type Spoken } from './games/spoken.js';
import { createLanguage, ENGLISH, type Language, type Messages } from './games/words.js';
import { packagePath } from './paths.js';

/** A language's `data/language.json`. */
export interface About {
  /** The settings of Discord's client that get this language. */
  readonly discordLocales: readonly string[];
  /** Hunspell's dictionaries for its hangman words, each with the Debian package that has it. */
  readonly dictionaries: Readonly<Record<string, string>>;
  /** Hangman words that a speaker vouches for, though those dictionaries lack them. */
  readonly unlistedWords?: readonly string[];
}

const folderOf = (tag: string): string => packagePath(`locales/${tag}`);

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
function flatten(key: string, entry: Messages[string]): [string, string][] {
  if (typeof entry === 'string' || Array.isArray(entry)) return [[key, [entry].flat().join('\n')]];
  return Object.entries(entry).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
}

/** The messages of all of a language's catalogues, by key. */
export function readCatalogues(folder: string): Map<string, string> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return new Map(files.flatMap((file) => flatten(basename(file, '.json'), readJson<Messages>(join(folder, file)))));
}

let shipped: readonly Spoken[] | undefined;

/** The languages of `locales`, with English first. None of their words is read. */
export function shippedLanguages(): readonly Spoken[] {
  shipped ??= [...new Set(['en', ...languagesIn(folderOf(''))])].map((tag) => ({
    tag,
    discordLocales: readAbout(folderOf(tag)).discordLocales,
  }));
  return shipped;
}

/** A file of a language's `data` folder. */
export const readLanguageData = <Shape>(tag: string, file: string): Shape =>
  readJson(join(folderOf(tag), 'data', file));

/** A game that brings its own translations. */
interface Translated {
  readonly name: string;
  readonly translations?: URL | undefined;
}

/** Every message of a language, with those of the games that bring their own. */
export function readMessages(tag: string, games: readonly Translated[]): Map<string, string> {
  const brought = games.flatMap(({ name, translations }) => {
    const path = translations && join(fileURLToPath(translations), `${tag}.json`);
    return path && existsSync(path) ? flatten(name, readJson<Messages>(path)) : [];
  });
  return new Map([...readCatalogues(folderOf(tag)), ...brought]);
}

/** Reads a language afresh. Nothing is kept of it but what the caller keeps. */
export function loadLanguage(tag: string, games: readonly Translated[]): Language {
  if (tag === 'en') return ENGLISH;
  const messages = readMessages(tag, games);
  return createLanguage(tag, ({ key }) => messages.get(key));
}

/** Gives the language for a locale or a tag, or else English. Each is read when it is first asked for. */
export function languagesOnDemand(
  spoken: readonly Spoken[],
  games: readonly Translated[],
): (locale: string) => Language {
  const loaded = new Map<string, Language>();
  return (locale) => {
    const tag = closestTo(locale, spoken) ?? 'en';
    const language = loaded.get(tag) ?? loadLanguage(tag, games);
    loaded.set(tag, language);
    return language;
  };
}
