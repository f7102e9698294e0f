import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { newContest } from '../../../src/games/hangman/contest/rounds.js';
import { newGame, UNLIMITED_LIVES } from '../../../src/games/hangman/game.js';
import { channelRules } from '../../../src/games/hangman/mode.js';
import { lettersOf } from '../../../src/games/hangman/word.js';
import { faultOf } from '../../../src/games/lists/entries.js';
import { ENGLISH } from '../../../src/games/words.js';
import { canDraw, font } from '../../../src/render/canvas.js';
import { channelBoard } from '../../../src/render/hangman/channel-board.js';
import { contestBoard } from '../../../src/render/hangman/contest-board.js';
import { gallowsLines } from '../../../src/render/hangman/gallows.js';

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'with %i lives, every miss changes the gallows, and the last completes it',
  (lives) => {
    const stages = Array.from({ length: lives + 1 }, (_, lost) => gallowsLines(lives, lost).join('\n'));
    expect(new Set(stages).size).toBe(lives + 1);
    expect(stages.at(-1)).toBe('+--+\n|  O\n| /|\\\n= / \\');
  },
);

test.for([
  ['accents', Array.from({ length: 40 }, (_, at) => `${String.fromCodePoint(0x20000 + at)}\u0301\u0301`).join('')],
  ['syllables', '괆'.repeat(40)],
  ['syllables of many letters', '곿꽩놞돯뙑뢺뫓봼뾜솶쐞욃좗쫴쵮콻퇝푋홟괪'.repeat(2)],
  ['right-to-left phrases', 'שָּׁלוֹם '.repeat(8).trim()],
])('the heaviest %s, with clues, every letter tried and the longest names, fit an embed', ([, word]) => {
  expect(faultOf({ word })).toBeUndefined();
  const game = newGame(Array(8).fill({ word, clue: '*'.repeat(200) }), 10, 'fr');
  const hits = [...new Set(lettersOf(game.words[0]))].toSpliced(1, 1);
  const misses = [...'टठडढणतथदध'].map((letter) => `${`${letter}्`.repeat(4)}${letter}ि`);
  const tallies = Array.from({ length: 12 }, (_, id) => ({ id: String(id), found: 100, misses: 10 }));
  const names = Object.fromEntries(tallies.map(({ id }) => [id, '*'.repeat(32)]));
  const latest = Array(3).fill({ by: '0', word: 8, letter: hits[0], found: 1, solved: true });
  for (const [hidden, clue] of [
    [0, '*'.repeat(50)],
    [1, '*'.repeat(50)],
    [1, '*'.repeat(200)],
  ]) {
    const words = game.words.map((each) => ({ ...each, hits, misses, hidden, clue }));
    const table = { game: { ...game, words }, style: 'text', starter: '0', theme: null, tallies, names, latest };
    const crowded = words.map((each) => ({ ...each, misses: Array(20).fill(misses).flat() }));
    const contest = {
      ...table,
      list: { name: '*'.repeat(40) },
      game: { lives: UNLIMITED_LIVES, words: crowded },
      contest: newContest({ rounds: 20, count: 8, lives: 10 }, game, [], Date.UTC(2027, 0)),
    };
    const boards = [
      channelBoard(channelRules.view(table), ENGLISH),
      contestBoard(channelRules.view(contest), ENGLISH, {}),
    ];
    for (const board of boards) {
      const [{ title, description, fields }] = board.message(undefined).embeds;
      const texts = fields.flatMap(({ name, value }) => [name, value]);
      expect(fields.length).toBeGreaterThan(words.length);
      expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(1024);
      expect([title, description, ...texts].join('').length).toBeLessThanOrEqual(5950);
    }
  }
});

test('the bundled font has every character that counts as drawable', () => {
  function inked(character: string, weight) {
    const canvas = createCanvas(32, 32);
    const pen = canvas.getContext('2d');
    pen.font = font(20, weight);
    pen.fillText(character, 4, 24);
    return Buffer.from(canvas.data());
  }
  // A glyph from a system font, or the box for a missing one, is the same in both of our weights.
  const isOurs = (character: string) => !inked(character, 'bold').equals(inked(character, 'black'));
  const drawable = Array.from({ length: 0x2100 }, (_, code) => String.fromCodePoint(code)).filter(
    (it) => canDraw(it) && /[\p{L}\p{N}\p{P}]/u.test(it),
  );
  expect(['猫', 'א'].filter(isOurs)).toEqual([]);
  expect(drawable.filter((character) => !isOurs(character))).toEqual([]);
  expect(drawable).toEqual(expect.arrayContaining([...'ĐƯỜẞЖЇ']));
});
