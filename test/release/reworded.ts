/**
 * What has been reworded on purpose since a release: a part of a recorded line, and what stands there now.
 * A label is written in brackets, as in `['[Keep it]', '[Keep my data]']`. A pattern needs the `g` flag.
 */
export const REWORDED: [string | RegExp, string][] = [
  ['their own hangman words', 'their own secret words'],
  ['Text for hangman, pictures for the rest', "Each game's own style"],
  [
    'The run had moved on, so that press did nothing. The board is',
    'That board was out of date, so nothing was played. It is',
  ],
  ['by itself for 15 minutes. After that,', 'by itself. If it does not,'],
];
