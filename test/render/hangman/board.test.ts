import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { newGame } from '../../../src/games/hangman/game.js';
import { parseSecrets } from '../../../src/games/hangman/secrets.js';
import { channelRules } from '../../../src/games/hangman/table.js';
import { ENGLISH } from '../../../src/games/words.js';
import { font } from '../../../src/render/canvas.js';
import { channelBoard } from '../../../src/render/hangman/channel-board.js';
import { gallowsLines } from '../../../src/render/hangman/gallows.js';
import { DRAWABLE } from '../../../src/render/hangman/picture.js';

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'with %i lives, every miss changes the gallows, and the last completes it',
  (lives) => {
    const stages = Array.from({ length: lives + 1 }, (_, lost) => gallowsLines(lives, lost).join('\n'));
    expect(new Set(stages).size).toBe(lives + 1);
    expect(stages.at(-1)).toBe('+--+\n|  O\n| /|\\\n= / \\');
  },
);

test('the heaviest words, with every letter tried and the longest names, fit an embed', () => {
  const letters = Array.from({ length: 49 }, (_, at) => String.fromCodePoint(0x20000 + at));
  const [hits, misses] = [letters.slice(0, 40), letters.slice(40)];
  const line = hits.map((letter) => `${letter}\u0301\u0301`).join('');
  const game = newGame(parseSecrets(Array(8).fill(line).join('\n')), 10);
  const words = game.words.map((word) => ({ ...word, hits, misses, hidden: 0 }));
  const tallies = Array.from({ length: 12 }, (_, id) => ({ id: String(id), found: 100, misses: 10 }));
  const names = Object.fromEntries(tallies.map(({ id }) => [id, '*'.repeat(32)]));
  const latest = [{ by: '0', word: 8, letter: hits[0], found: 1, solved: true }];
  const table = { game: { ...game, words }, style: 'text', starter: '0', theme: null, tallies, names, latest };
  const [{ title, description, fields }] = channelBoard(channelRules.view(table), ENGLISH).message(undefined).embeds;
  const texts = [title, description, ...fields.flatMap(({ name, value }) => [name, value])];
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(1024);
  expect(texts.join('').length).toBeLessThanOrEqual(6000);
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
  const drawable = Array.from({ length: 0x2100 }, (_, code) => String.fromCodePoint(code)).filter((it) =>
    DRAWABLE.test(it),
  );
  expect(['猫', 'א'].filter(isOurs)).toEqual([]);
  expect(drawable.filter((character) => !isOurs(character))).toEqual([' ']);
});
