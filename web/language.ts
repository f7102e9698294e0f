// How a page gets the words of its viewer's language. English is in every page's script.
import { languageOf, type PageWords } from '../src/games/spoken.js';
import { createLanguage, ENGLISH, type Language } from '../src/games/words.js';

const TIMEOUT_MS = 10_000;
const fetched = new Map<string, Promise<Language>>();

export const isEnglish = (locale: string): boolean => languageOf(locale) === 'en';

async function download(locale: string): Promise<Language> {
  const address = new URL(`words.json?${new URLSearchParams({ language: locale })}`, import.meta.url);
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The words did not load: ${response.status}`);
  const { tag, messages }: PageWords = await response.json();
  return isEnglish(tag) ? ENGLISH : createLanguage(tag, ({ key }) => messages[key]);
}

/** English if Parlor does not speak that language, or if its words do not come. */
export function fetchLanguage(locale: string): Promise<Language> {
  if (isEnglish(locale)) return Promise.resolve(ENGLISH);
  const language =
    fetched.get(locale) ??
    download(locale).catch(() => {
      fetched.delete(locale);
      return ENGLISH;
    });
  fetched.set(locale, language);
  return language;
}
