import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { IDLE_LIMIT, RETENTION } from '../../../src/games/table.js';
import { MINUTE } from '../../../src/games/time.js';
import { textOf } from '../../../src/playground/index.js';
import { figuresOf } from '../../release/answers.js';
import { FIXTURES, readFixtures, STORE } from '../../release/fixtures.js';
import { GAMES, placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { scratchFolder } from '../../support/scratch.js';
import { forget, keysOf, pressMoves, registeredNames, startDuel, toyDuel, wait } from './helpers.js';

const other = toyDuel({ name: 'other', title: 'Other' });

async function resetStandings(admin) {
  const { message } = await admin.command('settings');
  const question = (await admin.press(message, 'Reset the standings…')).message;
  return (await admin.press(question, 'Erase the standings')).text;
}

/** Alice has beaten Bob, and they are playing again, when the game is taken out. */
async function startUnplugged() {
  const toy = toyDuel();
  const services = { games: [toy, other] };
  const parlor = await startParlor({ services });
  const { alice, bob } = parlor;
  await pressMoves([alice, bob], await startDuel(alice, bob), ['pass', 'pass', 'win']);
  const board = await pressMoves([alice], await startDuel(alice, bob), ['mark']);
  async function restartWith(games) {
    services.games = games;
    await parlor.restart();
  }
  await restartWith([other]);
  return { parlor, board, plugIn: () => restartWith([toy, other]), ...parlor };
}

describe('a game that is taken out', () => {
  test('loses its command, has its buttons answered, and is whole when it comes back', async () => {
    const { parlor, alice, bob, discord, board, plugIn } = await startUnplugged();
    expect(registeredNames(discord)).not.toContain('toy');
    expect((await bob.press(board, 'pass')).privateText).toContain('does not know that command or button');
    expect((await bob.command('tables')).text).toContain('No game is running');
    expect((await bob.command('games')).text).toContain('no running game');
    await wait(parlor, 10 * MINUTE);
    expect(discord.channelPosts()).toEqual([]);

    await plugIn();
    expect(registeredNames(discord)).toContain('toy');
    await wait(parlor, MINUTE);
    expect(discord.channelPosts()).toMatchObject([{ pings: [bob.id] }]);
    expect((await bob.press(board, 'win')).text).toContain('["mark","win"]');
    expect((await alice.command('stats', { style: 'text' })).text).toContain('1 won, 0 drawn, 1 lost');
  });

  test("has its buttons answered also beside another program's commands", async () => {
    const { parlor, bob, discord, board } = await startUnplugged();
    discord.commands.create({ name: 'ping', description: 'Ping' });
    await parlor.restart();
    expect((await bob.press(board, 'pass')).privateText).toContain('does not know that command or button');
  });

  test('has its tables and finished games expire, and keeps its standings', async () => {
    const { parlor, discord, board } = await startUnplugged();
    await wait(parlor, IDLE_LIMIT);
    expect(textOf(discord.latest(board))).toContain('this table is closed');
    expect(await keysOf(parlor, /^toy-finished:/)).toHaveLength(1);
    await wait(parlor, RETENTION);
    expect(await keysOf(parlor, /toy/)).toEqual([expect.stringMatching(/^standings-toy:/)]);
  });

  test('is reached by /forget', async () => {
    const { parlor, alice, bob, plugIn } = await startUnplugged();
    expect(await forget(alice)).toContain('is erased.');
    expect([...(await parlor.stored())].join()).not.toContain(alice.id);
    await plugIn();
    expect((await bob.command('stats', { style: 'text' })).text).toContain('0 won, 0 drawn, 1 lost');
  });

  test('is reached by a reset, which lets its games go on', async () => {
    const { alice, bob, admin, board, plugIn } = await startUnplugged();
    expect(await resetStandings(admin)).toContain('The standings are reset');
    await plugIn();
    expect((await alice.command('stats')).text).toContain('have not finished a game');
    expect((await bob.press(board, 'pass')).text).toContain('["mark","pass"]');
  });
});

describe('the games of a released store, taken out', () => {
  const fixture = readFixtures().find(({ name }) => name === '0.1-wide');
  const OF_GAMES = /^(standings-(shelf-)?)?(hangman|felli|psynthesis|cat)/;

  async function open() {
    const services = { games: [other] };
    const copy = join(scratchFolder(), STORE);
    copyFileSync(join(FIXTURES, fixture.name, STORE), copy);
    const parlor = await startParlor({ now: fixture.now, store: { url: `sqlite://${copy}` }, services });
    async function plugIn() {
      services.games = GAMES;
      await parlor.restart();
    }
    return { parlor, plugIn };
  }

  test('outlive a sweep, and are whole when they come back', async () => {
    const { parlor, plugIn } = await open();
    const keys = await keysOf(parlor, OF_GAMES);
    await wait(parlor, MINUTE);
    expect(await keysOf(parlor, OF_GAMES)).toEqual(keys);
    expect(parlor.logged.entries().filter(({ level }) => level === 'warn')).toEqual([]);
    await plugIn();
    await wait(parlor, MINUTE);
    expect(await figuresOf(parlor.alice)).toBe(fixture.figures);
  });

  test('expire, all but their standings', async () => {
    const { parlor } = await open();
    const standings = await keysOf(parlor, /^standings-/);
    expect((await keysOf(parlor, OF_GAMES)).length).toBeGreaterThan(standings.length);
    await wait(parlor, RETENTION + IDLE_LIMIT);
    expect(await keysOf(parlor, OF_GAMES)).toEqual(standings);
  });

  test('are reached by /forget and by a reset', async () => {
    const { parlor, plugIn } = await open();
    const { alice, bob, admin } = parlor;
    const holding = async ({ id }) =>
      [...(await parlor.stored())]
        .filter((entry) => entry[0].includes(placeFor(alice).scope) && entry.join().includes(id))
        .map(([key]) => key);
    expect(await holding(alice)).not.toEqual([]);
    expect(await forget(alice)).toContain('is erased.');
    expect(await holding(alice)).toEqual([]);
    expect((await holding(bob)).join()).toContain('standings-');
    await resetStandings(admin);
    expect((await holding(bob)).join()).not.toContain('standings-');
    await plugIn();
    await wait(parlor, MINUTE);
    expect((await bob.command('stats')).text).toContain('have not finished a game');
  });
});

test('a kind of document that nobody knows is left untouched', async () => {
  const parlor = await startParlor({ services: { games: [other] } });
  const { alice, admin, faults } = parlor;
  const { scope, channel } = placeFor(alice);
  const planted = new Map([
    [`league:${scope}/${channel}`, JSON.stringify({ version: 1, data: { entrants: [alice.id] } })],
    [`league-finished:${scope}/${channel}/1`, JSON.stringify({ version: 1, data: [1, 2] })],
    [`profile:${scope}/u${alice.id}`, JSON.stringify({ version: 7, data: {} })],
    ['notes:of-the-operator', 'not JSON'],
  ]);
  for (const [key, text] of planted) await faults.backend.set(key, text);
  await parlor.restart();
  expect(await forget(alice)).toContain('except for any that a newer version of the bot saved');
  expect(await resetStandings(admin)).toContain('The standings are reset');
  await wait(parlor, 2 * RETENTION);
  expect([...(await parlor.stored())].filter(([key]) => planted.has(key)).sort()).toEqual([...planted].sort());
});
