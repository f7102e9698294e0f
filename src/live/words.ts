// Every page can fetch `words.json?language=de` beside itself, so none is sent a language that it does not show.
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { Services } from '../commands/services.js';
import { closestTo, type PageWords } from '../games/spoken.js';
import { readMessages } from '../locales.js';
import { type PageFile, pageFile } from './files.js';

export const WORDS_FILE = 'words.json';
/** With these, a page whose language needs more of the font would be too heavy. */
const ONLY_IN_DISCORD = /^(hangman|lists|day|tournament|languages)\.|\.command\./;

/** A language is read when it is first asked for. Pages have English already, so that has no messages. */
export function wordsFile({ languages, games }: Services, headers: OutgoingHttpHeaders): PageFile {
  const files = new Map<string, PageFile>();

  function read(tag: string): PageFile {
    const messages = tag === 'en' ? [] : [...readMessages(tag, games)].filter(([key]) => !ONLY_IN_DISCORD.test(key));
    const words: PageWords = { tag, messages: Object.fromEntries(messages) };
    return pageFile(Buffer.from(JSON.stringify(words)), 'application/json', headers);
  }

  return (request, response) => {
    const asked = new URLSearchParams(request.url?.split('?')[1]).get('language');
    const tag = closestTo(asked ?? '', languages) ?? 'en';
    const file = files.get(tag) ?? read(tag);
    files.set(tag, file);
    return file(request, response);
  };
}

/** The one that a request's browser likes best. */
export function browserLanguage({ headers }: IncomingMessage): string {
  return /^[\w-]*/.exec(headers['accept-language'] ?? '')?.[0] ?? '';
}
