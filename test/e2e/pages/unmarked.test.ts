import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/games/words.js';
import { plain } from '../../../src/render/text.js';
import { unmarked } from '../../../src/render/unmarked.js';

const reader = { t: ENGLISH, now: 0, names: { 1: '*Ann*' } };

test.each([
  ['**Bold**, *slanted* and `a*b*`', 'Bold, slanted and a*b*'],
  ['-# See [below](https://example.com) <t:7200:R>', 'See below in 2 hours'],
  ['<@1> v <@2>', '*Ann* v a player'],
  ['```\n_ _ _\n* x *\n```', '_ _ _\n* x *'],
  ['2 * 3 * 4, snake_case_name', '2 * 3 * 4, snake_case_name'],
])('%j reads as %j', (markdown, text) => expect(unmarked(markdown, reader)).toBe(text));

test("a player's name comes back as it was typed", () => {
  const names = fc.string({ unit: fc.constantFrom(...'ab1\\*_~`|<>[]()@:#/-é'), minLength: 1 });
  const comesBack = (name: string) => {
    expect(unmarked(`**${plain(name)}** wins`, reader)).toBe(`${name} wins`);
  };
  fc.assert(fc.property(names, comesBack), { seed: 1 });
});
