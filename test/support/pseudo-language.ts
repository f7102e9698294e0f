// A made-up language, in which any English that is left did not come from a catalogue.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { createLanguage, type Phrase } from '../../src/games/words.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
// The bundled font draws all of these, so pictures can be checked too.
const ACCENTED = 'áɓçđéƒĝĥíĵķĺṃñóþǫŕšţúṽŵẋýžÁƁÇĐÉḞĜĤÍĴĶĹṂÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** Accents literal text in place. A code span may reach over placeholders, so this returns whether one is still open. */
function accent(elements: MessageFormatElement[], inSpan = false): boolean {
  for (const element of elements) {
    if ('options' in element) {
      inSpan = Object.values(element.options).map(({ value }) => accent(value, inSpan))[0];
    } else if (element.type === TYPE.literal) {
      element.value = element.value.replace(/```|`|[a-z]/gi, (found) => {
        if (found === '`') inSpan = !inSpan;
        return inSpan || found.startsWith('`') ? found : ACCENTED[PLAIN.indexOf(found)];
      });
    }
  }
  return inSpan;
}

const accented = new Map<string, string>();

/** English with accents. Its tag is Bulgarian, which has English's plurals and joins lists in Cyrillic. */
export function pseudoLanguage(onSaid = (_: Phrase) => {}) {
  return createLanguage('bg', (phrase) => {
    onSaid(phrase);
    if (!accented.has(phrase.english)) {
      const elements = parse(phrase.english, { ignoreTag: true });
      accent(elements);
      accented.set(phrase.english, printAST(elements));
    }
    return accented.get(phrase.english);
  });
}

export const PSEUDO = pseudoLanguage();

const BLOCK_OR_SPAN = /```(?:\w+\n)?(.*?)```|`([^`]*)`/gs;
/** A command, one word, or a line with a coordinate or a number in it. Any other span is prose. */
const COMMAND_OR_NOTATION = /^\/|^parlor |^\S*$|\d/;
const MENTION_TIMESTAMP_OR_URL = /<(?:@[!&]?|#|\/[\w -]+:)\d+>|<t:-?\d+(?::\w)?>|\b[a-z]+:\/\/[^\s)>]+/g;
/** A jump in Felli, such as `d4xb2`. */
const JUMP = /\b[a-e]\d(?:x[a-e]\d)+\b/g;

/** The runs of two or more ASCII letters that a player would read as words. */
export function englishIn(text: string): string[] {
  const read = text
    .replace(BLOCK_OR_SPAN, (_, block, span) => ` ${block ?? (COMMAND_OR_NOTATION.test(span) ? '' : span)} `)
    .replace(MENTION_TIMESTAMP_OR_URL, ' ')
    .replace(JUMP, ' ');
  return read.match(/[a-z]{2,}/gi) ?? [];
}
