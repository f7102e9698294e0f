import { expect, test } from 'vitest';
import { z } from 'zod';
import { RETENTION } from '../../../src/games/table.js';
import { startParlor } from '../../support/parlor.js';
import { forget, pressMoves, recordOf, startSolo, toyDuel, wait } from './helpers.js';

const other = toyDuel({ name: 'other', title: 'Other' });
const first = toyDuel();
const third = toyDuel({
  version: 3,
  migrations: { 1: (state) => ({ ...state, steps: [2] }), 2: (state) => ({ ...state, steps: [...state.steps, 3] }) },
  rules: {
    stateSchema: z.object({ played: z.array(z.string()), steps: z.array(z.int()) }),
    start: () => ({ played: [], steps: [] }),
  },
});

/** Alice has a running game and Bob a finished one when the game's version changes. */
async function startOn(before, after) {
  const services = { games: [before, other] };
  const parlor = await startParlor({ services, expectErrors: before === third });
  const board = await pressMoves([parlor.alice], await startSolo(parlor.alice), ['mark']);
  await pressMoves([parlor.bob], await startSolo(parlor.bob), ['win']);
  services.games = [after, other];
  await parlor.restart();
  return { ...parlor, parlor, board };
}

test("a game's migrations run in order, once, on its running and its finished games", async () => {
  const { parlor, alice, bob, board } = await startOn(first, third);
  expect((await alice.press(board, 'pass')).text).toContain('{"played":["mark","pass","pass","pass"],"steps":[2,3]}');
  await parlor.restart();
  expect((await alice.press(board, 'win')).text).toContain('"win"],"steps":[2,3]}');
  expect((await bob.command('toy board')).text).toContain('{"played":["win"],"steps":[2,3]}');
  expect(JSON.parse(await recordOf(bob, 'toy')).moves).toEqual(['win']);
});

test('what a newer version of a game saved is left alone', async () => {
  const { parlor, alice, board } = await startOn(third, first);
  const saved = async () => [...(await parlor.stored())].filter(([key]) => key.startsWith('toy'));
  const before = await saved();
  expect(before).toHaveLength(2);
  expect((await alice.press(board, 'pass')).privateText).toContain('saved by a newer version');
  expect(await forget(alice)).toContain('except for any that a newer version');
  await wait(parlor, 2 * RETENTION);
  expect(await saved()).toEqual(before);
});

test.each(['tables', 'games'])('/%s still lists the other games beside such a room', async (command) => {
  const { alice } = await startOn(third, first);
  await startSolo(alice, 'other');
  expect((await alice.command(command)).text).toContain('Other');
});
