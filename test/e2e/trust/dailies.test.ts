import { expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { solve } from '../hangman/helpers.js';

async function solveDaily(parlor, actor = parlor.alice) {
  let { message } = await actor.command('hangman daily');
  const { game } = await tableOf(parlor, 'hangman-daily', actor);
  for (const [index, { text }] of game.words.entries()) ({ message } = await solve(actor, text, index + 1));
  return message;
}

const streakOf = async (actor) =>
  Number(/streak \*\*(\d+)/.exec((await actor.command('stats', { style: 'text' })).text)[1]);
const forget = async (actor) => actor.press((await actor.command('forget')).message, 'Erase my data');

test.for(['hangman', 'felli'])("/forget gives no second try at the day's %s, and keeps no id", async (game) => {
  const { alice, bob, clock, stored, restart } = await startParlor();
  await alice.command(`${game} daily`);
  expect((await alice.command('forget')).text).toContain('cannot be played again');
  await forget(alice);
  await restart();
  expect((await alice.command(`${game} daily`)).privateText).toContain('each player has one try');
  expect(JSON.stringify([...(await stored())])).not.toContain(alice.id);
  expect((await bob.command(`${game} daily`)).message.embeds).toHaveLength(1);
  await clock.advance(DAY);
  expect([...(await stored()).keys()].filter((key) => key.startsWith('day-limits'))).toEqual([]);
  expect((await alice.command(`${game} daily`)).message.embeds).toHaveLength(1);
});

test('a finished daily is not played again after /forget', async () => {
  const parlor = await startParlor();
  await solveDaily(parlor);
  await forget(parlor.alice);
  expect((await parlor.alice.command('hangman daily')).privateText).toContain('each player has one try');
});

test("every screen keeps a streak while yesterday's puzzle can continue it, and no longer", async () => {
  const parlor = await startParlor();
  const { alice, bob, clock } = parlor;
  for (let day = 0; day < 2; day++) {
    for (const actor of [alice, bob]) await solveDaily(parlor, actor);
    await clock.advance(DAY);
  }
  await alice.command('hangman daily');
  await clock.advance(DAY);
  expect((await alice.command('hangman daily')).text).toContain('A streak of **2 days**');
  expect([await streakOf(alice), await streakOf(bob)]).toEqual([2, 0]);
  expect((await alice.command('leaderboard', { game: 'hangman-daily' })).text).toContain(`<@${alice.id}> **2 days**`);
  await clock.advance(DAY);
  expect((await alice.command('hangman daily')).text).not.toContain('at stake');
  expect(await streakOf(alice)).toBe(0);
});

test('after a reset no board and no share has the erased streak', async () => {
  const parlor = await startParlor();
  const { alice, admin, clock } = parlor;
  const first = await solveDaily(parlor);
  await clock.advance(DAY);
  const second = await solveDaily(parlor);
  const { updated } = await admin.press((await admin.command('settings')).message, /^Reset/);
  await admin.press(updated, 'Erase the standings');
  expect((await alice.command('hangman daily')).text).toContain('Streak: 0 days');
  await clock.advance(DAY);
  const third = await solveDaily(parlor);
  const shared = [];
  for (const [board, id] of [first, second, third].map((it) => [it, it.components[0].components[0].custom_id]))
    shared.push((await alice.raw.press(board, id)).posted[0]);
  expect(shared.map((message) => JSON.stringify([message.content, message.embeds]).includes('🔥'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a result is shared once in a channel, also across a restart, unless the post fails', async () => {
  const parlor = await startParlor();
  const { alice, restart, discord } = parlor;
  const board = await solveDaily(parlor);
  discord.inject({ error: 200000, on: 'callback' });
  expect((await alice.press(board, 'Share')).posted).toEqual([]);
  expect((await alice.press(board, 'Share')).posted).toHaveLength(1);
  await restart();
  expect((await alice.press(board, 'Share')).privateText).toContain('already shared');
  const elsewhere = alice.in(CHANNELS.thread);
  expect((await elsewhere.press((await elsewhere.command('hangman daily')).message, 'Share')).posted).toHaveLength(1);
});
