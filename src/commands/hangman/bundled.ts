// The words that come with Parlor. A language's are read when they are first played.
import { type Bundled, ENGLISH_WORDS, type Themes, themesFrom } from '../../games/hangman/themes.js';
import { closestTo, languageOf, readLanguageData, shippedLanguages } from '../../kit.js';

const known = new Map([['en', ENGLISH_WORDS]]);

/** As the `language` option names them. */
export const bundledLanguages = (): string[] => [...new Set(shippedLanguages().map(({ tag }) => languageOf(tag)))];

/** English, for a language that has none. */
export function bundledIn(language: string): Bundled {
  const tag = closestTo(language, shippedLanguages()) ?? 'en';
  const bundled = known.get(tag) ?? {
    language: languageOf(tag),
    themes: themesFrom(readLanguageData<Themes>(tag, 'hangman-words.json')),
  };
  known.set(tag, bundled);
  return bundled;
}
