import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { IDLE_LIMIT, RETENTION } from '../../../src/games/table.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { FIRST_SWEEP } from '../../../src/tables/sweeper.js';
import { addressFor, startParlorWithPages } from '../../support/pages.js';
import { startParlor } from '../../support/parlor.js';
import { textNow } from '../jobs/helpers.js';
import { openPage } from '../pages/page.js';
import { forget, keysOf, pressMoves, recordOf, startSolo, toyDuel, wait } from './helpers.js';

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

test('/play still finds a game beside such a room, in its channel and from another', async () => {
  const games = [third, other];
  const { alice, restart } = await startParlorWithPages({ services: { games } });
  await startSolo(alice);
  games[0] = first;
  await restart();
  await startSolo(alice, 'other');
  for (const actor of [alice, alice.in(CHANNELS.games)]) {
    expect((await openPage(await addressFor(actor))).snapshot.game).toBe('other');
  }
});

describe('a table that its game cannot migrate', () => {
  const KEPT = 'cannot read this table, which is kept';
  /** The second version, whose migration fails like this wherever `mark` was played. */
  const second = (fail) =>
    toyDuel({ version: 2, migrations: { 1: (state) => (state.played.includes('mark') ? fail(state) : state) } });
  const throwing = second((state) => {
    state.played.length = 0;
    throw new Error('A fault in the migration');
  });

  /** Alice's running game and Carol's finished one have a `mark`. Bob's, in Alice's room, has none. */
  async function startStranded(game) {
    const services = { games: [first] };
    const parlor = await startParlor({ services, expectErrors: true });
    const [alice, bob, carol] = [parlor.alice, parlor.bob, parlor.carol.in(CHANNELS.games)];
    await pressMoves([carol], await startSolo(carol), ['mark', 'win']);
    const marked = await pressMoves([alice], await startSolo(alice), ['mark']);
    const sound = await startSolo(bob);
    async function changeTo(next) {
      services.games = [next];
      await parlor.restart();
      await wait(parlor, FIRST_SWEEP);
    }
    await changeTo(game);
    return { ...parlor, parlor, carol, marked, sound, changeTo };
  }

  test.each([
    ['throws', throwing, 'A fault in the migration', true],
    ['gives what does not fit', second(() => ({ played: 7 })), 'ZodError', true],
    ['is missing', toyDuel({ version: 2 }), 'No migration from version 1', false],
  ])('is logged and kept if the migration %s, and goes on once that is mended', async (_how, game, cause, spares) => {
    const { parlor, alice, bob, carol, admin, logged, marked, sound, changeTo } = await startStranded(game);
    expect(logged.text()).toContain(cause);
    expect((await alice.press(marked, 'pass')).privateText).toContain(KEPT);
    expect((await carol.command('toy board')).text).toContain(KEPT);
    expect((await bob.press(sound, 'pass')).text).toContain(spares ? '["pass","pass"]' : KEPT);
    expect((await admin.press(await startSolo(admin), 'win')).text).toContain('wins');
    expect(await keysOf(parlor, /^_corrupt/)).toEqual([]);

    await changeTo(second((state) => state));
    expect((await alice.press(marked, 'pass')).text).toContain('["mark","pass","pass","pass"]');
    expect(JSON.parse(await recordOf(carol, 'toy')).moves).toEqual(['mark', 'pass', 'win']);
  });

  test('is erased with its player', async () => {
    const { parlor, alice, carol } = await startStranded(throwing);
    for (const actor of [alice, carol]) {
      expect(await forget(actor)).toContain('is erased.');
      expect([...(await parlor.stored())].join()).not.toContain(actor.id);
    }
  });

  test('expires like any other', async () => {
    const { parlor, alice, marked } = await startStranded(throwing);
    await wait(parlor, IDLE_LIMIT);
    expect(textNow(parlor, marked)).toMatch(/^-# .*Toy/);
    expect([...(await parlor.stored())].join()).not.toContain(alice.id);
    expect(await keysOf(parlor, /^toy-finished/)).toHaveLength(1);
    await wait(parlor, RETENTION);
    expect(await keysOf(parlor, /^toy/)).toEqual([]);
  });
});
