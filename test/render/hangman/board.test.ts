import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { font } from '../../../src/render/canvas.js';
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
