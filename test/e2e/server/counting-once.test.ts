import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { lineOf } from '../../../src/tables/standings/standings.js';
import { LEDGERS, placeFor, tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, pressMoves, standingOf, startDuel } from '../felli/helpers.js';
import { secretsOf, solve, win } from '../hangman/helpers.js';

const WRITES = ['the room', 'the standings', 'the archive', 'the room again'];

const gamesWon = async ({ services, alice }) =>
  (await lineOf(services, LEDGERS.hangman, placeFor(alice).scope, alice.player.id))?.won ?? 0;

async function onTheLastMove(options = {}) {
  const parlor = await startParlor(options);
  await parlor.alice.command('hangman start', { words: 1 });
  const [secret] = await secretsOf(parlor, parlor.alice);
  await parlor.idle();
  return { parlor, finish: () => solve(parlor.alice, secret) };
}

test('a finishing game makes just the writes that are failed below', async () => {
  const { parlor, finish } = await onTheLastMove();
  const before = parlor.faults.writes;
  await finish();
  expect(parlor.faults.writes - before).toBe(WRITES.length);
  expect(await gamesWon(parlor)).toBe(1);
});

test('if the first write fails, nothing happened and the move can be made again', async () => {
  const { parlor, finish } = await onTheLastMove({ expectErrors: true });
  await parlor.faults.failWrite(1);
  expect((await finish()).privateText).toContain('nothing was changed');
  expect(await gamesWon(parlor)).toBe(0);
  await finish();
  expect(await gamesWon(parlor)).toBe(1);
});

const recoveries = {
  'the next load': (parlor) => parlor.bob.command('hangman board'),
  'the sweep': (parlor) => parlor.clock.advance(MINUTE),
};

test.each(WRITES.slice(1).flatMap((write) => Object.keys(recoveries).map((recovery) => [write, recovery])))(
  'if writing %s fails and the bot restarts, %s leaves the game counted once',
  async (write, recovery) => {
    const { parlor, finish } = await onTheLastMove();
    await parlor.faults.failWrite(WRITES.indexOf(write) + 1);
    expect((await finish()).text).toContain('Won!');
    await parlor.restart();
    // Another channel's result comes in between.
    const elsewhere = parlor.alice.in(CHANNELS.games);
    await elsewhere.command('hangman start');
    await win(parlor, elsewhere);
    await recoveries[recovery](parlor);
    expect(await gamesWon(parlor)).toBe(2);

    const stored = await parlor.stored();
    expect([...stored.keys()].filter((key) => key.startsWith('hangman-finished:'))).toHaveLength(2);
    expect([...stored.values()].filter((text) => text.includes('"uncounted":[{'))).toEqual([]);
  },
);

test('a game whose count failed is counted within minutes, though nobody returns to its channel', async () => {
  const { parlor, finish } = await onTheLastMove();
  // Past the sweep that follows a start.
  await parlor.clock.advance(MINUTE);
  await parlor.faults.failWrite(2);
  await finish();
  expect(await gamesWon(parlor)).toBe(0);
  await parlor.clock.advance(5 * MINUTE);
  expect(await gamesWon(parlor)).toBe(1);
});

test('games that pile up uncounted in one channel are each counted once', async () => {
  const { parlor, finish } = await onTheLastMove();
  const { alice, faults } = parlor;
  const { set } = faults.backend;
  faults.backend.set = (key, text) => (key.includes('-finished:') ? Promise.reject(new Error('Full')) : set(key, text));
  await finish();
  for (let game = 0; game < 2; game++) {
    await alice.command('hangman start');
    await win(parlor, alice);
  }
  faults.backend.set = set;
  await alice.command('hangman board');
  expect(await gamesWon(parlor)).toBe(3);
});

/** Each plays up to the last press, which it gives. */
const lastPresses = {
  async felli({ alice, bob }) {
    const board = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE.slice(0, -1));
    return () => bob.raw.press(board, BLOCKADE.at(-1));
  },
  async 'hangman-daily'({ bob, services }) {
    await bob.command('hangman daily');
    const { game } = await tableOf({ services }, 'hangman-daily', bob);
    const { message } = await solve(bob, game.words[0].text, 1);
    const { form } = await bob.press(message, 'Solve');
    return () => bob.submit(form, game.words[1].text);
  },
};
const ONE_WIN = { felli: { won: 1, streak: 1 }, 'hangman-daily': { played: 1, solved: 1, streak: 1 } };

test.each(Object.keys(lastPresses).flatMap((ledger) => WRITES.map((write) => [ledger, write])))(
  '%s counts once through a double press, a failure in writing %s and a restart',
  async (ledger, write) => {
    const parlor = await startParlor({ expectErrors: true });
    const press = await lastPresses[ledger](parlor);
    parlor.faults.delay = 5;
    await parlor.faults.failWrite(WRITES.indexOf(write) + 1);
    await Promise.all([press(), press()]);
    await parlor.restart();
    await parlor.clock.advance(MINUTE);
    expect(await standingOf(parlor, parlor.bob, ledger)).toMatchObject(ONE_WIN[ledger]);
  },
);
