import fc from 'fast-check';
import { expect, test } from 'vitest';
import { usagesOf } from '../../src/playground/driver/command-input.js';
import { PLAYERS } from '../../src/playground/index.js';
import { isUnfinished, readLine, suggest, valuesOf } from '../../web/playground/command-line.js';
import { COMMANDS } from './small-bot.js';

const usages = usagesOf(COMMANDS);
const users = [PLAYERS.alice, PLAYERS.admin, PLAYERS.bob];
const suggestions = (text, live = []) => suggest(readLine(text, usages), usages, users, live).map(({ line }) => line);

test.each([
  ['/game play move:e', { move: 'e' }],
  ['/GAME play Move: 1+0; a1-b2  size:3 ', { move: '1+0; a1-b2', size: 3 }],
  ['/game play ice cream quick:false', { move: 'ice cream', quick: false }],
  ['/game play move:7 level:Very hard friend:bob', { move: '7', level: 'very hard', friend: PLAYERS.bob }],
  ['/game play move:a:b other:c size:', { move: 'a:b other:c' }],
  ['/game play size:big quick:maybe friend:a', { size: 'big', quick: 'maybe', friend: 'a' }],
])('%s', (text, values) => {
  expect(valuesOf(readLine(text, usages).entries, users)).toEqual(values);
});

test.each([
  ['/g', ['/go ', '/game play move:']],
  ['/play', ['/game play move:']],
  ['/game play mo', ['/game play move:']],
  ['/game play move:s', []],
  ['/game play move:a s', ['/game play move:a size:']],
  ['/game play level:', ['/game play level:easy move:', '/game play level:very hard move:']],
  ['/game play a friend:a', ['/game play a friend:@Alice ', '/game play a friend:@Admin ']],
  ['/game play a size:1 level:easy quick:True ', ['/game play a size:1 level:easy quick:True friend:']],
  ['hello', []],
])('%j goes on as %j', (text, lines) => {
  expect(suggestions(text)).toEqual(lines);
});

test.each([
  ['/go', false],
  ['/game play e', false],
  ['/game pl', true],
  ['/game play', true],
  ['/game play e level:', true],
])('%j is unfinished: %s', (text, expected) => {
  expect(isUnfinished(readLine(text, usages))).toBe(expected);
});

test('whatever is typed, every suggestion is a known command', () => {
  const pieces = fc.constantFrom(' ', ':', 'move', 'size:', 'level:', 'friend:', 'e', '@', '2', '(');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (rest) => {
      const lines = suggestions(`/game play ${rest}`, [{ name: 'A', value: 'a' }]);
      expect(lines.filter((line) => readLine(line, usages).usage?.name !== 'game play')).toEqual([]);
    }),
  );
});
