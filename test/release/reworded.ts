/**
 * What has been reworded on purpose since a release: a part of a recorded line, and what stands there now.
 * A label is written in brackets, as in `['[Keep it]', '[Keep my data]']`. A pattern needs the `g` flag.
 * `only` limits it to the controls whose id and board match.
 */
export const REWORDED: [before: string | RegExp, now: string, only?: RegExp][] = [
  // These end a challenge in which a side has not moved.
  [
    ' · Rated',
    ' · Not rated: it ended before both had moved',
    /:resign-yes:.* challenge: a question|:claim:.* out of time: waiting|:agree:.* proposal: asked/,
  ],
  [/🥈( <@\d+> \*\*-1\*\*)/gu, '2\\.$1'],
  ['their own hangman words', 'their own secret words'],
  ['Text for hangman, pictures for the rest', "Each game's own style"],
  [
    'The run had moved on, so that press did nothing. The board is',
    'That board was out of date, so nothing was played. It is',
  ],
  ['by itself for 15 minutes. After that,', 'by itself. If it does not,'],
  ['only while a game runs,', 'only while a game runs or your link to one lasts,'],
  // The keys follow the word's alphabet, and its language says what an accent does.
  ['J, K, Q, V, X, Z, or a letter of any other alphabet.', 'One letter that has no key.'],
  [
    ', in any alphabet. Case and accents do not matter.',
    '. Case does not matter, and an accent only where it makes a letter of its own, as Spanish `ñ` does.',
  ],
  [
    'type secret words for the others.',
    "type secret words for the others, in any alphabet, or `list` to play from one of this server's lists.",
  ],
  // PSynthesisPP has its round beside the controls, shorter advice, and one menu for all actions.
  [/^[🔴🔷] .* to move\./gu, 'Round 1/18 · $&', /on psynthesis as a picture|^tables:show/],
  [/^[🔴🔷] .* (to move\.|is thinking…)/gu, 'Round 1/6 · $&'],
  ['. At size 3 you can harvest it for points.', ', towards a harvest.'],
  ['[Plant a seed · 1⚡]', '[Grow, harvest, plant or activate…]'],
  ['each use one up.', 'each use one up, and buy it for you if you have none.'],
  [
    'The board offers only legal actions, and suggests one.',
    'The menu holds every legal action, and the blue button is a suggestion. One that ends your turn says so.',
  ],
  // The hint comes from a stronger computer.
  ['1. Place a tree on a2', '1. Place a tree on d5', /^psynthesis:hint/],
];
