import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveSuggestions } from '../../../src/commands/psynthesis/suggestions.js';
import { withoutRemark } from '../../../src/commands/psynthesis/typed.js';
import { formatTurn } from '../../../src/games/psynthesis/index.js';
import { applyMove } from '../../../src/games/psynthesis/player-move.js';
import { ENGLISH } from '../../../src/games/words.js';
import { gamesOfSize, matchAt, position, SIZES, turnsOf } from '../../games/psynthesis/support.js';

const game = position(3, { a1: 'r1', d4: 'r3' }, { energy: 6 });
const valuesFor = (text) => moveSuggestions(game, text, ENGLISH).map(({ value }) => value);

test('a legal text comes first, with its whole price, then ways to go on', () => {
  expect(
    moveSuggestions(game, '1+0; A1-b2', ENGLISH)
      .map(({ name }) => name)
      .slice(0, 2),
  ).toEqual([
    '1; a1-b2 · … Plant b2 from a1 · 2⚡ in all',
    '1; a1-b2; d4 · … Harvest d4 · 6⚡ in all · +20 points · ends the turn',
  ]);
});

test('a word that is begun is finished', () => {
  expect(valuesFor('1; a1-b')).toEqual(['1; a1-b1', '1; a1-b2']);
  expect(valuesFor('pa')).toEqual(['pass']);
  expect(valuesFor('g7')).toEqual([]);
  expect(valuesFor('0+0+0+1+1')).toEqual([]);
  expect(valuesFor('0+0')).toEqual(expect.arrayContaining(['0+0+1']));
  expect(valuesFor('0+1')).not.toContain('1');
});

test('with nothing typed, the first 25 hold every kind of move', () => {
  expect(valuesFor('').slice(0, 25)).toEqual(expect.arrayContaining(['1', '0+1', 'a1', 'd4', 'a1-b2', 'pass']));
});

test.each(SIZES)('at size %i every suggestion fits and can be played, by its value or its name', (size) => {
  fc.assert(
    fc.property(gamesOfSize(size), ({ seed }) => {
      for (const { game, actions } of turnsOf({ size, revolutions: 1, seed })) {
        const text = formatTurn(actions);
        for (const { name, value } of moveSuggestions(game, text.slice(0, seed % (text.length + 1)), ENGLISH)) {
          expect(name.length).toBeLessThanOrEqual(100);
          expect(withoutRemark(name).trim()).toBe(value);
          expect(applyMove(matchAt(game), { kind: 'line', text: value })).not.toHaveProperty('refused');
        }
      }
    }),
    { numRuns: 4 },
  );
});
