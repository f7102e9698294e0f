import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, gameOf, legalActions, newGame, takeActions } from '../../../src/games/psynthesis/index.js';
import { offersOf, takeOffer, undoOffer, usesUpTurn } from '../../../src/games/psynthesis/offers.js';
import { ENGLISH } from '../../../src/games/words.js';
import { actionCode, parseChoice } from '../../../src/render/psynthesis/choice.js';
import { psynthesisLook } from '../../../src/render/psynthesis/look.js';
import { accepted, gamesOfSize, matchAt, position, SIZES, turnsOf } from '../../games/psynthesis/support.js';

const controlsOf = (state, focus?) =>
  psynthesisLook.controls({ state, focus, t: ENGLISH }, (name, code) => code ?? name);

/** The actions that leave the turn open. It follows every entry that leads on, checking Discord's limits on the way. */
function reachable(match) {
  const seen = new Set<string>();
  const visit = (focus?) => {
    const rows = controlsOf(match, focus);
    expect(rows.length).toBeLessThanOrEqual(2);
    for (const { components } of rows) {
      const { options } = components[0];
      const codes = options?.map(({ value }) => value) ?? components.map(({ custom_id }) => custom_id);
      expect(new Set(codes).size).toBe(codes.length);
      expect(codes.length).toBeLessThanOrEqual(options ? 25 : 5);
      for (const code of codes) {
        const isNew = !seen.has(code);
        seen.add(code);
        if (isNew && parseChoice(code)?.kind === 'browse') visit(code);
      }
    }
  };
  visit();
  return [...seen].filter((code) => parseChoice(code)?.endsTurn === false).sort();
}

/** What is legal now, or after one activation. */
function legalCodes(game) {
  const legal = legalActions(game);
  const activated = legal.flatMap((action) =>
    action.kind === 'activate' ? legalActions(gameOf(accepted(takeActions(matchAt(game), [action])))) : [],
  );
  return [...new Set([...legal, ...activated].map((action) => actionCode(action)))].sort();
}

test.each(SIZES)('the controls reach exactly the legal actions in random games of size %i', (size) => {
  fc.assert(
    fc.property(gamesOfSize(size), (settings) => {
      for (const { game } of turnsOf(settings)) expect(reachable(matchAt(game))).toEqual(legalCodes(game));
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
  expect(reachable(matchAt(game))).toEqual(legalCodes(game));
});

test.each(SIZES)(
  'in mid-turn at size %i, an offer costs its price, knows if it is the last, and Undo takes it back whole',
  (size) => {
    for (const { game, actions } of turnsOf({ size, revolutions: 2, seed: size })) {
      if (game.phase === 'prepare') continue;
      const match = accepted(takeActions(matchAt(game), actions.slice(0, -1)));
      const energyIn = (each) => gameOf(each).players[game.turn].energy;
      const offers = offersOf(match);
      expect(offers.map(({ action }) => action)).toEqual(expect.arrayContaining(legalActions(gameOf(match))));
      for (const offer of offers) {
        const { action, price, activates } = offer;
        const next = accepted(takeOffer(match, action));
        expect(energyIn(match) - energyIn(next)).toBe(price);
        expect(usesUpTurn(match, offers, offer)).toBe(offersOf(next).length === 0);
        if (activates !== undefined) expect(undoOffer(next)).toEqual(match);
      }
    }
  },
);

test('an entry shows its price, and a harvest its points', () => {
  const game = position(3, { d4: 'r3', a1: 'r1' }, { energy: 4, active: [0, 0, 1, 0], passive: [0, 1, 0, 0] });
  expect(controlsOf(matchAt(game))[0].components[0].options.map(({ label }) => label)).toEqual([
    'Harvest d4 · 4⚡ · +20 points',
    'Grow a1 to 2 · 2⚡',
    'Activate size 1 · 3⚡',
    'Keep my turn open',
  ]);
});
