import { expect, test } from 'vitest';
import { dailyWords, drawWords } from '../../../src/games/hangman/draw.js';
import { THEMES } from '../../../src/games/hangman/themes.js';
import { seededRandom } from '../../../src/games/random.js';

const all = Object.values(THEMES).flat();
const among = (word: string, letters: string) => [...letters].filter((letter) => word.includes(letter)).length;

test('there are over 1,000 different words, at least 100 in each of 8 or more themes', () => {
  expect(new Set(all).size).toBe(all.length);
  expect(all.length).toBeGreaterThanOrEqual(1000);
  expect(Object.values(THEMES).filter((words) => words.length >= 100).length).toBeGreaterThanOrEqual(8);
});

test('every word is fair', () => {
  const isFair = (word: string) =>
    /^[a-z]{5,12}$/.test(word) && new Set(word).size >= 4 && among(word, 'eariot') >= 2 && among(word, 'jkqvxz') <= 1;
  expect(all.filter((word) => !isFair(word))).toEqual([]);
});

test('a used-up theme is passed over, unless asked for: then its oldest words come back', () => {
  const recent = THEMES.food.slice(1);
  const themes = Array.from({ length: 100 }, (_, seed) => drawWords({ count: 3, recent }, seededRandom(seed)).theme);
  expect(new Set(themes).size).toBe(Object.keys(THEMES).length - 1);
  expect(themes).not.toContain('food');
  expect(drawWords({ count: 3, theme: 'food', recent }, seededRandom(1)).words).toEqual(THEMES.food.slice(0, 3));
});

test('no daily word comes twice in a year', () => {
  const year = Array.from({ length: 365 }, (_, day) => dailyWords(2, 20_800 + day, 7).words).flat();
  expect(new Set(year).size).toBe(730);
});
