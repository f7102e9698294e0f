import { createLanguage, ENGLISH, type Language } from '../../src/games/words.js';

/** The language that the server names. Until it has spoken, the page is in English. */
export function languageOf(tag: string | undefined): Language {
  return tag === undefined ? ENGLISH : createLanguage(tag, ({ english }) => english);
}
