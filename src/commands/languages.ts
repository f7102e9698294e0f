// The `language` option: what a word is written in, which need not be a language that Parlor speaks.
import { Locale } from 'discord.js';
import { words } from '../games/common-words.js';
import { quote, type Refusal, refuse } from '../games/refusal.js';
import { languageOf } from '../games/spoken.js';
import { folded } from '../games/words.js';
import type { Caller, Options, Typing } from './call.js';
import type { Choice } from './command.js';

const OFFERED = [...new Set(Object.values(Locale).map(languageOf))];

function nameIn(tag: string, language: string): string | undefined {
  return new Intl.DisplayNames([tag, 'en'], { type: 'language', fallback: 'none' }).of(language);
}

/** What the caller calls a language, and what its speakers do. */
export const namesOf = ({ t }: Caller, language: string): string[] => [
  ...new Set([t.tag, language].flatMap((tag) => nameIn(tag, language) ?? [])),
];

export function isLanguage(code: unknown): code is string {
  return typeof code === 'string' && /^[a-z]{2,3}$/.test(code) && nameIn('en', code) !== undefined;
}

/** The option as a language's code, whether that or its name was typed. */
export function askedLanguage(caller: Caller, options: Options): string | undefined | Refusal {
  const typed = folded(options.getString('language') ?? '');
  if (!typed) return undefined;
  const isNamed = (language: string): boolean => namesOf(caller, language).some((name) => folded(name) === typed);
  // Discord sends a choice's label if the player has edited the command since choosing it.
  const code = OFFERED.find(isNamed) ?? /\((\w+)\)$/.exec(typed)?.[1] ?? languageOf(typed);
  return isLanguage(code) ? code : refuse('no-such-language', words.noSuchLanguage, { text: quote(typed) });
}

/** The caller's own comes first. Any other language that the platform knows is offered once its code is typed. */
export function suggestLanguages(typing: Typing): Choice[] {
  const typed = folded(typing.text);
  const exact = isLanguage(languageOf(typed)) ? [languageOf(typed)] : [];
  const begins = (language: string): boolean =>
    [language, ...namesOf(typing, language)].some((name) => folded(name).startsWith(typed));
  const offered = [languageOf(typing.locale), ...OFFERED].filter(begins);
  const ordered = exact.some((code) => OFFERED.includes(code)) ? [...exact, ...offered] : [...offered, ...exact];
  return [...new Set(ordered)].map((value) => ({ name: `${namesOf(typing, value).join(' · ')} (${value})`, value }));
}
