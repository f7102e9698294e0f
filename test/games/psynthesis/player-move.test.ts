import { expect, test } from 'vitest';
import { actionsSoFar } from '../../../src/games/psynthesis/index.js';
import { applyMove, playerMoveSchema } from '../../../src/games/psynthesis/player-move.js';
import { accepted, matchAt, position } from './support.js';

const matchWith = (energy) => matchAt(position(3, { a1: 'r1', a4: 'r1', g7: 'b1' }, { energy }));
const viaJson = (match, move) => applyMove(match, playerMoveSchema.parse(JSON.parse(JSON.stringify(move))));

const seed = { kind: 'activate', size: 0 };
const growth = { kind: 'grow', cell: 'a1' };

test.each([
  [{ kind: 'line', text: '2' }, [seed, seed]],
  [{ kind: 'typed', action: seed, count: 2 }, [seed, seed]],
  [{ kind: 'typed', action: { kind: 'grow', cell: '(0,0)' } }, [growth]],
  [{ kind: 'typed', action: { kind: 'plant', from: 'A1', to: ' b2' } }, [{ kind: 'plant', from: 'a1', to: 'b2' }]],
  [{ kind: 'chosen', action: growth }, [growth]],
])('%j leaves the turn open, and can be undone', (move, actions) => {
  const played = accepted(viaJson(matchWith(9), move));
  expect(actionsSoFar(played)).toEqual(actions);
  expect(actionsSoFar(accepted(viaJson(played, { kind: 'undo' })))).toEqual(actions.slice(0, -1));
});

test.each([
  [{ kind: 'finish', actions: [] }, []],
  [{ kind: 'finish', actions: [seed, growth] }, [seed, growth]],
  [{ kind: 'follow', text: '1' }, [seed]],
  [{ kind: 'line', text: '1; a1' }, [seed, growth]],
])('%j ends the turn, and passes for an opponent with no energy', (move, actions) => {
  expect(accepted(viaJson(matchWith(9), move)).recent).toMatchObject([
    { color: 'red', actions, idle: false },
    { color: 'blue', idle: true },
  ]);
});

test.each([
  [1, 'a1 a4', 'psynthesis.illegal.cannotPayGrow'],
  [2, 'a1 a4', 'psynthesis.illegal.afterEarlierActions'],
  [30, '5', 'psynthesis.illegal.tooFewPassive'],
  [30, 'end', 'psynthesis.illegal.ownCommand'],
  [30, 'Surrender;', 'psynthesis.illegal.ownCommand'],
])('with %i energy, the line %j is refused as %s', (energy, text, key) => {
  expect(viaJson(matchWith(energy), { kind: 'line', text })).toMatchObject({ phrase: { key } });
});

test.each([{ kind: 'pass' }, { kind: 'line' }, { kind: 'typed', action: seed, count: 1e9 }])(
  '%j is no move',
  (move) => {
    expect(playerMoveSchema.safeParse(move).success).toBe(false);
  },
);
