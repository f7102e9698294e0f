import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, legalActions, newGame, viewOf } from '../../../src/games/psynthesis/index.js';
import { ENGLISH } from '../../../src/games/words.js';
import { choiceCode, parseChoice } from '../../../src/render/psynthesis/choice.js';
import { actionRows } from '../../../src/render/psynthesis/controls.js';
import { gamesOfSize, position, SIZES, turnsOf } from '../../games/psynthesis/support.js';

const controlsOf = (game, browsing?) => actionRows(viewOf(game), browsing, (code) => code, ENGLISH);

/** Follows every "more" and every tree in the menus, checking Discord's limits on the way. */
function reachable(game) {
  const seen = new Set<string>();
  const visit = (browsing?) => {
    const rows = controlsOf(game, browsing);
    expect(rows.length).toBeLessThanOrEqual(game.phase === 'prepare' ? 4 : 3);
    for (const { components } of rows) {
      const { options } = components[0];
      const codes = options?.map(({ value }) => value) ?? components.map(({ custom_id }) => custom_id);
      expect(new Set(codes).size).toBe(codes.length);
      expect(codes.length).toBeLessThanOrEqual(options ? 25 : 5);
      for (const code of codes) {
        const isNew = !seen.has(code);
        seen.add(code);
        if (isNew && parseChoice(code).kind === 'browse') visit(parseChoice(code));
      }
    }
  };
  visit();
  return [...seen].filter((code) => parseChoice(code).kind !== 'browse').sort();
}

const legalCodes = (game) => legalActions(game).map(choiceCode).sort();

test.each(SIZES)('the controls reach exactly the legal actions in random games of size %i', (size) => {
  fc.assert(
    fc.property(gamesOfSize(size), (settings) => {
      for (const { game } of turnsOf(settings)) expect(reachable(game)).toEqual(legalCodes(game));
    }),
    { numRuns: 3 },
  );
});

test.each([
  ['30 starting cells', newGame(5)],
  ['a tree that reaches 30 cells', position(5, { f6: 'r5' })],
  [
    '40 trees that can plant and grow',
    position(
      5,
      Object.fromEntries(
        cellsOf(5)
          .slice(0, 80)
          .filter((_, index) => index % 2)
          .map((cell, index) => [cell, `r${1 + (index % 3)}`]),
      ),
    ),
  ],
])('the controls reach every action with %s', (_, game) => {
  expect(legalCodes(game).length).toBeGreaterThan(25);
  expect(reachable(game)).toEqual(legalCodes(game));
});

test('a button shows its price, and a harvest its points', () => {
  const rows = controlsOf(
    position(3, { d4: 'r3', a1: 'r1' }, { energy: 4, active: [0, 0, 1, 0], passive: [0, 1, 0, 0] }),
  );
  expect(rows.map(({ components }) => components.map(({ label }) => label))).toEqual([
    ['Activate size 1 · 3⚡'],
    ['Harvest d4 · 4⚡ · +20 points', 'Grow a1 to 2 · 2⚡'],
  ]);
});
