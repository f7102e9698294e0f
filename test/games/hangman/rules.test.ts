import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { livesLeft, newGame, parseSecrets, play, statusOf, tilesOf } from '../../../src/games/hangman/index.js';
import { lettersIn } from '../../../src/games/hangman/letters.js';
import { isRefusal } from '../../../src/games/refusal.js';

const shown = (word) =>
  tilesOf(word)
    .map((tile) => tile.shown)
    .join('');

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.stringMatching(/^[a-eéßİıж '-]{1,9}$/),
);
const secrets = fc
  .array(anyText, { minLength: 1, maxLength: 3 })
  .map((lines) => parseSecrets(lines.join('\n')))
  .filter((parsed) => !isRefusal(parsed));
const languages = fc.constantFrom('en', 'de', 'tr', 'vi', 'el', 'ja', 'cy');
const guesses = fc.array(
  fc.record({
    kind: fc.constantFrom('letter', 'letter', 'letter', 'answer'),
    text: fc.oneof(fc.constantFrom(...'abcdeÉßiжxyz'), anyText),
    word: fc.option(fc.integer({ min: 0, max: 4 }), { nil: undefined }),
  }),
  { maxLength: 40, size: 'max' },
);

describe('typed words', () => {
  test('are read through blank lines, CRLF, a byte-order mark and stray spaces', () => {
    expect(parseSecrets('\ufeff bun \r\n\r\n\tlow\u00a0 level\u200b\n')).toEqual(['bun', 'low level']);
  });

  test.each([
    [' \n ', 'no-words', 'at least one'],
    ['bun\n\n1234', 'no-letter', 'Line 3'],
    [`bun\n${'a'.repeat(41)}`, 'too-long', 'Line 2 cannot be played: over 40 characters'],
    [[...'abcdefghi'].join('\n'), 'too-many', 'at most 8'],
    ['ready, set, go\nveni, vidi, vici\nstop, drop, roll', 'too-many', 'unless its phrase is in double quotes'],
    [`x${'\u0301'.repeat(30)}`, 'too-many-accents', 'Line 1'],
    [`x${'\u0301'.repeat(4)}`.repeat(40), 'too-many-accents', 'Line 1'],
  ])('%j are refused as %s', (typed, refused, hint) => {
    expect(parseSecrets(typed)).toEqual({
      refused,
      message: expect.stringContaining(hint),
      phrase: expect.objectContaining({ key: expect.stringMatching(/^hangman\.secrets\./) }),
    });
  });

  test.each([
    'Star Wars: A New Hope\nMission: Impossible',
    'Spider-Man - Homecoming\nMad Max – Fury Road',
    'To be, or not to be\nGood night, and good luck',
    '你好，世界\n再见，朋友',
    'either;or\nneither;nor',
  ])('%j are phrases, as in release 0.1', (typed) => expect(parseSecrets(typed)).toEqual(typed.split('\n')));

  test('count an accent with its letter', () => {
    expect(parseSecrets('e\u0301'.repeat(40))).toEqual(['é'.repeat(40)]);
  });
});

describe('any game', () => {
  test('is won without a miss by guessing its letters', () => {
    fc.assert(
      fc.property(secrets, languages, (words, language) => {
        let game = newGame(words, 1, language);
        for (const [index, word] of words.entries()) {
          for (const { shown: text } of lettersIn(language).glyphsOf(word)) {
            const played = play(game, { kind: 'letter', text, word: index + 1 });
            if (!isRefusal(played)) game = played.game;
          }
        }
        expect(statusOf(game)).toBe('won');
      }),
      { numRuns: 300 },
    );
  });

  test('lets a guess touch one word only, and either reveal letters or cost one life', () => {
    fc.assert(
      fc.property(secrets, guesses, (words, tries) => {
        let game = newGame(words);
        for (const guess of tries) {
          const before = structuredClone(game);
          const played = play(game, guess);
          expect(game).toEqual(before);
          if (isRefusal(played)) continue;
          expect(statusOf(game)).toBe('running');
          const index = played.effect.word - 1;
          const [old, now] = [game.words[index], played.game.words[index]];
          const dots = (word) =>
            tilesOf(word).flatMap(({ shown, state }) => (state === 'given' ? [] : (shown.match(/\./g) ?? []))).length;
          expect(played.game.words.toSpliced(index, 1)).toEqual(game.words.toSpliced(index, 1));
          expect(shown(now) !== shown(old)).toBe(played.effect.found > 0);
          expect(dots(now) === 0).toBe(played.effect.solved);
          expect(livesLeft(game, old) - livesLeft(game, now)).toBe(played.effect.found > 0 ? 0 : 1);
          expect(isRefusal(play(played.game, { ...guess, word: index + 1 }))).toBe(true);
          game = played.game;
        }
      }),
    );
  });
});

test.each([
  ['straße', 'STRASSE', 'STRAẞE'],
  ["don't", 'dont', "DON'T"],
  ['crème brûlée', 'creme  brulee', 'CRÈME BRÛLÉE'],
])('%s is solved by %s', (secret, text, expected) => {
  const { game } = play(newGame([secret]), { kind: 'answer', text });
  expect([statusOf(game), shown(game.words[0])]).toEqual(['won', expected]);
});

test.each(['123', '  ', 'a'.repeat(41)])('the answer %j is refused, not counted as wrong', (text) => {
  expect(play(newGame(['bun']), { kind: 'answer', text })).toMatchObject({ refused: 'not-an-answer' });
});
