import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Locale } from 'discord.js';
import { languagesIn, readAbout } from '../../src/locales.js';

export function aboutFaults(folder: string, locales: string): string[] {
  const tag = basename(folder);
  const { discordLocales } = readAbout(folder);
  const others = languagesIn(locales).filter((other) => other !== tag);
  const faults = discordLocales.flatMap((locale) => {
    if (!Object.values<string>(Locale).includes(locale)) return `language.json: Discord has no locale ${locale}`;
    const rival = others.find((other) => readAbout(join(locales, other)).discordLocales.includes(locale));
    return rival ? `language.json: ${rival} already serves ${locale}` : [];
  });
  const isKnown = Intl.PluralRules.supportedLocalesOf(tag).includes(tag);
  return isKnown ? faults : [...faults, 'the folder is not named by a language tag, such as `it` or `pt-PT`'];
}

/** The rows of its tables, but for each table's head. */
function glossaryOf(folder: string): string[][] {
  const lines = readFileSync(join(folder, 'glossary.md'), 'utf8').split('\n');
  const isRule = (line = ''): boolean => /^\|\s*:?-/.test(line);
  return lines
    .filter((line, at) => line.startsWith('|') && !isRule(line) && !isRule(lines[at + 1]))
    .map((line) => line.split('|').slice(1, 3))
    .map((cells) => cells.map((cell) => cell.trim()));
}

export function glossaryFaults(folder: string, english: string): string[] {
  const translated = glossaryOf(folder).flatMap(([term, own]) => (own ? term : []));
  return glossaryOf(english).flatMap(([term = '']) => (translated.includes(term) ? [] : `glossary.md lacks "${term}"`));
}
