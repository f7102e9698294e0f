import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { actionsSoFar, cellsOf, gameOf, newMatch } from '../../src/games/psynthesis/index.js';
import { offersOf, takeOffer } from '../../src/games/psynthesis/offers.js';
import { applyMove, playerMoveSchema } from '../../src/games/psynthesis/player-move.js';
import { pick, seededRandom } from '../../src/games/random.js';
import { ENGLISH } from '../../src/games/words.js';
import { choicesAt, startingCells } from '../../web/board/psynthesis/choices.js';
import { begunPlan, choiceOf, chosenIn, planOf, withAction, without } from '../../web/board/psynthesis/plan.js';
import { accepted, activate, grow, matchAt, pickAction, plant, position, SIZES } from '../games/psynthesis/support.js';

const sorted = (actions) => actions.map((action) => JSON.stringify(action)).sort();
const sent = (match, actions) => accepted(applyMove(match, playerMoveSchema.parse({ kind: 'turn', actions })));

/** Every button that the page would let the player press. */
function allowedIn(plan) {
  const { size } = plan.game;
  const atCells = cellsOf(size).flatMap((cell) => choicesAt(plan, cell, undefined).choices);
  const inSupply = Array.from({ length: size + 1 }, (_, pieceSize) => choiceOf(plan, activate(pieceSize)));
  return [...atCells, ...inSupply].filter(({ fault }) => !fault).map(({ offer }) => offer);
}

function pickOffer(offers, random) {
  const actions = offers.map(({ action }) => action);
  return offers[actions.indexOf(pickAction(actions, random))];
}

function begunWithButtons(match, random) {
  const offers = offersOf(match);
  if (offers.length === 0 || random() < 0.6) return match;
  return begunWithButtons(accepted(takeOffer(match, pickOffer(offers, random).action)), random);
}

const energyOf = ({ game }) => game.players[game.turn].energy;

function plannedAtRandom(plan, random) {
  if (plan.offers.length > 0 && random() < 0.15) {
    const fewer = without(plan, pick(plan.offers, random));
    expect(fewer.offers).toHaveLength(plan.offers.length - 1);
    return plannedAtRandom(fewer, random);
  }
  const offers = allowedIn(plan);
  if (offers.length === 0 || random() < 0.2) return plan;
  const offer = pickOffer(offers, random);
  const more = withAction(plan, offer.action);
  expect(energyOf(plan) - energyOf(more)).toBe(offer.price);
  expect(without(more, more.offers.at(-1))).toEqual(plan);
  return plannedAtRandom(more, random);
}

/** A game in mid-life, where supplies run out and trees are ripe, which random play from the start seldom reaches. */
function grownMatch(size, random) {
  const code = () => `${pick(['r', 'r', 'b'], random)}${Math.floor(random() * (size + 1))}`;
  const pieces = Object.fromEntries(cellsOf(size).flatMap((cell) => (random() < 0.25 ? [[cell, code()]] : [])));
  const counts = (most) => Array.from({ length: size + 1 }, () => Math.floor(random() * (most + 1)));
  const game = position(size, pieces, {
    energy: Math.floor(random() * 12 * size),
    active: counts(1),
    passive: counts(2),
  });
  // With energy, Blue's turn is not passed for them.
  return matchAt({ ...game, players: { ...game.players, blue: { ...game.players.blue, energy: 9 } } });
}

describe.each(SIZES)('at size %i', (size) => {
  const forGrownMatches = (check) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        check(grownMatch(size, random), random);
      }),
      { numRuns: 30 },
    );

  test('the server takes any plan that the page allows, with the result that the page showed', () => {
    forGrownMatches((start, random) => {
      const match = begunWithButtons(start, random);
      const begun = begunPlan(match);
      expect(sorted(actionsSoFar(begun.match))).toEqual(sorted(actionsSoFar(match)));
      expect(begun.game.players).toEqual(gameOf(match).players);

      const plan = plannedAtRandom(begun, random);
      const { start: after } = sent(match, actionsSoFar(plan.match));
      expect(after).toEqual({ ...plan.game, turn: 'blue', phase: 'activate', used: [] });
      expect(planOf(match, JSON.parse(JSON.stringify(chosenIn(plan))))).toEqual(plan);
    });
  });

  test('the page offers what the buttons offer, at their prices, and has a reason wherever it offers nothing', () => {
    forGrownMatches((match) => {
      const plan = begunPlan(match);
      expect(sorted(allowedIn(plan))).toEqual(sorted(offersOf(match)));
      for (const cell of cellsOf(size)) {
        const { choices, notes } = choicesAt(plan, cell, undefined);
        if (choices.every(({ fault }) => fault)) expect(ENGLISH(notes[0])).toMatch(/\.$/);
      }
    });
  });

  test('a starting tree may stand on each empty cell of the outer ring', () => {
    const match = sent(newMatch({ size, revolutions: 1 }), [{ kind: 'prepare', cell: 'a1' }]);
    const cells = startingCells(begunPlan(match).game);
    expect(cells).toHaveLength(6 * size - 1);
    for (const cell of cells) expect(sent(match, [{ kind: 'prepare', cell }]).start.pieces[cell].owner).toBe('blue');
  });
});

describe('a plan', () => {
  const NONE = [0, 0, 0, 0];
  const planAt = (pieces, red, ...actions) => planOf(matchAt(position(3, pieces, red)), actions);
  const notesAt = (plan, cell) => choicesAt(plan, cell, undefined).notes.map((note) => ENGLISH(note));

  test('takes actions in any order, and sends them in the order of the phases', () => {
    const plan = planAt({ a1: 'r1', a4: 'r1' }, { active: NONE }, grow('a1'), plant('a4', 'a3'), activate(0));
    expect(plan.offers.map(({ price }) => price)).toEqual([5, 2, 1]);
    expect(plan.match.steps).toEqual([activate(2), activate(0), activate(0), plant('a4', 'a3'), grow('a1')]);
    expect(plan.game.players.red.active).toEqual([1, 0, 0, 0]);
  });

  test('gives the active piece of an action that is taken back to a later one', () => {
    const plan = planAt({ a1: 'r1', a4: 'r1' }, { active: [0, 0, 1, 0] }, grow('a1'), grow('a4'));
    expect(without(plan, plan.offers[0]).offers).toEqual([{ action: grow('a4'), price: 2, activates: undefined }]);
  });

  test('cannot plant on a cell that it harvests', () => {
    const plan = planAt({ a1: 'r3', a2: 'r1' }, {}, grow('a1'));
    expect(ENGLISH(choiceOf(plan, plant('a2', 'a1')).fault)).toBe('a1 was used in this turn. A cell acts once a turn.');
  });

  test('cannot activate a piece that it returns to the supply', () => {
    const plan = planAt({ a1: 'r3', a4: 'r2' }, { active: NONE, passive: NONE });
    expect(notesAt(plan, 'a4')[0]).toMatch(/^No size-3 tree is left to activate/);
    expect(notesAt(withAction(plan, grow('a1')), 'a4')[0]).toMatch(/can be activated from the next one/);
  });

  test('says what it would take', () => {
    const plan = planAt({ a1: 'r1', a4: 'r1' }, { active: [1, 0, 0, 0], energy: 3 }, plant('a4', 'a3'));
    expect(notesAt(plan, 'a1')[0]).toBe('You need 3⚡ more. What you save, you keep.');
    expect(ENGLISH(choicesAt(plan, 'a1').details[0])).toBe('The price includes 3⚡ to activate a size-2 tree.');
    expect(notesAt(plan, 'c1')).toEqual(['None of your trees can plant here yet. The one on a1 could, at size 2.']);
    expect(notesAt(plan, 'b5')).toEqual(['The tree on a4 reaches this cell, but it has acted in this turn.']);
    expect(notesAt(plan, 'g7')[0]).toMatch(/^None of your trees can plant here\. /);
  });
});
