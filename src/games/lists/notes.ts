// What is said about how a list was read.
import { quote } from '../refusal.js';
import { type Phrase, phrase } from '../words.js';
import { LONGEST_CLUE, LONGEST_WORD } from './entries.js';
import type { Reading, Skipped } from './reader.js';
import type { Way } from './ways.js';
import { words } from './words.js';

const EXAMPLES = 3;

export const wayName = (way: Way): Phrase => words.way[way];

export function reasonFor(why: Skipped['why']): Phrase {
  if (why === 'too-long') return phrase(words.skipped.tooLong, { most: LONGEST_WORD });
  if (why === 'long-clue') return phrase(words.skipped.longClue, { most: LONGEST_CLUE });
  return words.skipped.why[why];
}

/** A note for each reason to skip. Secrets must not be quoted. */
export function skipNotes({ skipped }: Reading, mayQuote: boolean): Phrase[] {
  return [...new Set(skipped.map(({ why }) => why))].map((why) => {
    const all = skipped.filter((each) => each.why === why);
    const examples = all
      .slice(0, EXAMPLES)
      .map(({ line, text }) =>
        mayQuote ? phrase(words.skipped.quoted, { line, text: quote(text) }) : phrase(words.skipped.line, { line }),
      );
    const more = all.length > EXAMPLES ? [phrase(words.skipped.more, { count: all.length - EXAMPLES })] : [];
    return phrase(words.skipped.note, { reason: reasonFor(why), lines: { and: [...examples, ...more] } });
  });
}

/** What was left out or taken off, besides the skipped rows. */
export function trimNotes({ ignored, marks }: Reading, mayQuote: boolean): Phrase[] {
  const [count, columns] = [ignored.length, { and: ignored.slice(0, EXAMPLES).map(quote) }];
  const leftOut = mayQuote
    ? phrase(words.read.ignored, { count, columns })
    : phrase(words.read.ignoredUnnamed, { count });
  return [...(count > 0 ? [leftOut] : []), ...(marks > 0 ? [phrase(words.read.marks, { count: marks })] : [])];
}
