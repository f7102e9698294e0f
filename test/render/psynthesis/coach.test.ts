import { expect, test } from 'vitest';
import { act, chooseTurn, viewOf } from '../../../src/games/psynthesis/index.js';
import { ENGLISH } from '../../../src/games/words.js';
import { coachLine, suggestedAction } from '../../../src/render/psynthesis/coach.js';
import { accountOf } from '../../../src/render/psynthesis/labels.js';
import { psynthesisLook } from '../../../src/render/psynthesis/look.js';
import { accepted, position, SIZES, turnsOf } from '../../games/psynthesis/support.js';

const at = (round, pieces, red) => position(3, pieces, red, { revolutions: 3, round });
const NONE_ACTIVE = [0, 0, 0, 0];

test.each([
  [0, { a1: 'r1' }, { energy: 2 }, 'You have 2⚡. **Grow** a1.'],
  [0, { a1: 'r2' }, { energy: 7 }, 'To grow a1, first **activate** a size-3 tree.'],
  [0, { a1: 'r2', b2: 'r0' }, { energy: 0 }, 'Nothing more to do'],
  [
    0,
    { a1: 'r2', b2: 'r0' },
    { energy: 2, active: NONE_ACTIVE },
    'Growing a1 takes 7⚡, with a size-3 tree to activate.',
  ],
  [0, { a1: 'r2' }, { energy: 1 }, '**Plant** a seed on c3 from a1, for a new tree.'],
  [0, { a1: 'r2' }, { energy: 2, active: NONE_ACTIVE }, 'To plant a new tree, first **activate** a seed.'],
  [6, { a1: 'r3', b2: 'r0' }, { energy: 4, active: NONE_ACTIVE, passive: NONE_ACTIVE }, 'You could harvest, but'],
  [
    6,
    { a1: 'r3', a4: 'r3', g7: 'r3', b2: 'r0' },
    { energy: 4, active: NONE_ACTIVE, passive: NONE_ACTIVE },
    '**Harvest** a1',
  ],
  [15, { a1: 'r3', b2: 'r1' }, { energy: 4 }, 'Time is running out: **harvest** a1.'],
  [15, { a1: 'r3', b2: 'r1' }, { energy: 3 }, 'Harvesting a1 takes 4⚡. **End turn**'],
  [17, { a1: 'r1' }, { energy: 9 }, '**Last round.** You have 9⚡. Nothing more can score'],
])('in round %i the coach sees what to do with %j and %j', (round, pieces, red, advice) => {
  expect(coachLine(viewOf(at(round, pieces, red)), ENGLISH)).toContain(advice);
});

test('the piece that the coach has you activate is the one that it then has you use', () => {
  const game = at(6, { a1: 'r3', d4: 'r1', g7: 'r0' }, { energy: 7, active: NONE_ACTIVE });
  expect(coachLine(viewOf(game), ENGLISH)).toContain('To grow d4, first **activate** a size-2 tree');
  expect(coachLine(viewOf(accepted(act(game, suggestedAction(viewOf(game))))), ENGLISH)).toContain('**Grow** d4');
});

test.each([
  [{ a1: 'r1', a4: 'r1' }, 2, ['Grow a1 to 2 · 2⚡']],
  [{ a1: 'r2', b2: 'r0', a4: 'r2' }, 7, ['Activate size 3 · 4⚡']],
  [{ a1: 'r2' }, 1, ['Plant c3 from a1 · 1⚡']],
  [{ a1: 'r2' }, 0, ['End turn']],
])('only the suggested button stands out with %j and %i energy', (pieces, energy, labels) => {
  const state = { start: at(0, pieces, { energy }), steps: [], moves: [], recent: [] };
  const buttons = psynthesisLook
    .controls({ state, t: ENGLISH }, (...parts) => parts.join())
    .flatMap((row) => row.components);
  expect(buttons.filter(({ style }) => style === 1).map(({ label }) => label)).toEqual(labels);
});

function coachedTurn(game) {
  const action = suggestedAction(viewOf(game));
  return action ? [action, ...coachedTurn(accepted(act(game, action)))] : [];
}

test.each(SIZES)('at size %i, following the coach is legal and brings more than one harvest', (size) => {
  const choose = (game, random) =>
    game.turn === 'red' && game.phase !== 'prepare' ? coachedTurn(game) : chooseTurn(game, 'easy', random);
  expect(turnsOf({ size, revolutions: 3, seed: 1 }, choose).at(-1).after.players.red.points).toBeGreaterThan(20);
});

test('the account of a turn counts activated pieces by size', () => {
  const actions = [1, 0, 2, 1, 0].map((size) => ({ kind: 'activate', size }));
  expect(accountOf(actions, () => false, ENGLISH)).toBe('activated 2 seeds, 2 size-1 trees and a size-2 tree');
});
