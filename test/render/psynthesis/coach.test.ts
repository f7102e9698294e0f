import { expect, test } from 'vitest';
import { actionsSoFar, chooseTurn, legalActions, pointsOf, viewOf } from '../../../src/games/psynthesis/index.js';
import { takeOffer } from '../../../src/games/psynthesis/offers.js';
import { ENGLISH } from '../../../src/games/words.js';
import { coachLine } from '../../../src/render/psynthesis/coach.js';
import { accountOf } from '../../../src/render/psynthesis/labels.js';
import { psynthesisLook } from '../../../src/render/psynthesis/look.js';
import { suggestionFor } from '../../../src/render/psynthesis/plan.js';
import { accepted, matchAt, position, SIZES, turnsOf } from '../../games/psynthesis/support.js';

const at = (round, pieces, red) => position(3, pieces, red, { revolutions: 3, round });
const NONE_ACTIVE = [0, 0, 0, 0];

test.each([
  [0, { a1: 'r1' }, { energy: 2 }, 'You have 2⚡. **Grow** a1,'],
  [0, { a1: 'r2' }, { energy: 7 }, 'You have 7⚡. **Grow** a1'],
  [0, { a1: 'r2', b2: 'r0' }, { energy: 0 }, 'Nothing more to do'],
  [0, { a1: 'r2', b2: 'r0' }, { energy: 2, active: NONE_ACTIVE }, '**End turn** to save up 7⚡ for a1.'],
  [0, { a1: 'r2' }, { energy: 1 }, '**Plant** a seed on c3 from a1.'],
  [0, { a1: 'r2' }, { energy: 2, active: NONE_ACTIVE }, '**Plant** a seed on c3'],
  [6, { a1: 'r3', b2: 'r0' }, { energy: 4, active: NONE_ACTIVE, passive: NONE_ACTIVE }, 'you could harvest, but'],
  [
    6,
    { a1: 'r3', a4: 'r3', g7: 'r3', b2: 'r0' },
    { energy: 4, active: NONE_ACTIVE, passive: NONE_ACTIVE },
    '**Harvest** a1',
  ],
  [15, { a1: 'r3', b2: 'r1' }, { energy: 4 }, '**Harvest** a1 for 16 points.'],
  [15, { a1: 'r3', b2: 'r1' }, { energy: 3 }, '**End turn** to save up 4⚡ for a1.'],
  [17, { a1: 'r1' }, { energy: 9 }, '**Last round.** You have 9⚡. Nothing more can score'],
])('in round %i the coach sees what to do with %j and %j', (round, pieces, red, advice) => {
  const game = at(round, pieces, red);
  expect(coachLine(matchAt(game), viewOf(game), ENGLISH)).toContain(advice);
});

test.each([
  [{ a1: 'r1', a4: 'r1' }, 2, ['Grow a1 · 2⚡ · end turn']],
  [{ a1: 'r2', b2: 'r0', a4: 'r2' }, 7, ['Grow a1 · 7⚡ · end turn']],
  [{ a1: 'r2' }, 1, ['Plant c3 · 1⚡ · end turn']],
  [{ a1: 'r1', a4: 'r1' }, 9, ['Grow a1 · 2⚡']],
  [{ a1: 'r2' }, 0, ['End turn']],
])('only the suggested button stands out with %j and %i energy', (pieces, energy, labels) => {
  const state = matchAt(at(0, pieces, { energy }));
  const buttons = psynthesisLook
    .controls({ state, t: ENGLISH }, (...parts) => parts.join())
    .flatMap((row) => row.components);
  expect(buttons.filter(({ style }) => style === 1).map(({ label }) => label)).toEqual(labels);
});

function coachedTurn(match) {
  const suggestion = suggestionFor(match);
  return suggestion ? coachedTurn(accepted(takeOffer(match, suggestion.offer.action))) : actionsSoFar(match);
}

const coachedAsRed = (game, random) =>
  game.turn === 'red' && game.phase !== 'prepare' ? coachedTurn(matchAt(game)) : chooseTurn(game, 'easy', random);

test.each(SIZES)('at size %i, following the coach is legal and brings more than one harvest', (size) => {
  expect(turnsOf({ size, revolutions: 3, seed: 1 }, coachedAsRed).at(-1).after.players.red.points).toBeGreaterThan(20);
});

test.each(SIZES)('at size %i, the coach never passes over a harvest only to finish with no points', (size) => {
  const games = [1, 2, 3].flatMap((revolutions) =>
    [1, 2, 3, 4, 5, 6].map((seed) => turnsOf({ size, revolutions, seed }, coachedAsRed)),
  );
  const canHarvest = ({ game }) => game.turn === 'red' && legalActions(game).some((action) => pointsOf(game, action));
  const scores = games.filter((turns) => turns.some(canHarvest)).map((turns) => turns.at(-1).after.players.red.points);
  expect(scores.length).toBeGreaterThan(12);
  expect(scores).not.toContain(0);
});

test('the account of a turn counts activated pieces by size', () => {
  const actions = [1, 0, 2, 1, 0].map((size) => ({ kind: 'activate', size }));
  expect(accountOf(actions, () => false, ENGLISH)).toBe('activated 2 seeds, 2 size-1 trees and a size-2 tree');
});
