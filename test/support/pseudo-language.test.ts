import { expect, test } from 'vitest';
import { englishIn, PSEUDO } from './pseudo-language.js';

const say = (english: string, args = {}) => PSEUDO({ key: 'test', english }, args);

test.each([
  ["It's {name}'s go", { name: 'Ann' }, "Íţ'š Ann'š ĝó"],
  ['{n, plural, one {# day} other {# days}}', { n: 21 }, '21 đáýš'],
  ["{side, select, red {Red} other {No}} '{'a'}' <b>", { side: 'red' }, 'Ŕéđ {á} <ɓ>'],
  ['Use `/{game} board` or `{n, plural, other {up}}` now', { game: 'cat', n: 1 }, 'Úšé `/cat board` óŕ `up` ñóŵ'],
  ['```\nRed\n``` go', {}, '```\nŔéđ\n``` ĝó'],
  ['{any}; {all}', { any: { or: ['1', '2'] }, all: { and: ['1', '2'] } }, '1 или 2; 1 и 2'],
])('PSEUDO accents only the literal text of %j', (english, args, expected) => {
  expect(say(english, args)).toBe(expected);
});

test('PSEUDO gives every letter its own Latin look-alike', () => {
  const alphabet = 'abcdefghijklmnopqrstuvwxyz';
  const letters = say(alphabet + alphabet.toUpperCase());
  expect(letters).toMatch(/^(?:(?![A-Za-z])\p{Script=Latin}){52}$/u);
  expect(new Set(letters).size).toBe(52);
});

test.each([
  ['Ýóúŕ turn, a ŵíñner', ['turn', 'ner']],
  ['`/felli board` `parlor replay` `b2-c3` `undo` `grow c3` but `not this`', ['but', 'not', 'this']],
  ['<@12> <@&3> <#4> </cat start:5> <t:99:R> attachment://board.png [site](https://example.org/rules)', ['site']],
  ['```text\nRed 12\n``` `c3` ```Blue```', ['Red', 'Blue']],
])('englishIn(%j)', (text, expected) => {
  expect(englishIn(text)).toEqual(expected);
});
