import { expect, test } from 'vitest';
import { DAY } from '../../../src/clock.js';
import { textOf } from '../../../src/playground/index.js';
import { forgetPlayer } from '../../../src/tables/erasure.js';
import { countOnce, MOST_SHEET_LINES } from '../../../src/tables/standings/count.js';
import { linesOf } from '../../../src/tables/standings/standings.js';
import { GAMES, LEDGERS, placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, startDuel } from '../felli/helpers.js';
import { forget, pass } from '../jobs/helpers.js';
import { leaderboard, morningsIn, passTo, rankedIn, setZone, solveDaily } from './helpers.js';

const LATE_JANUARY = Date.parse('2027-01-30T20:00Z');

/** A rated game, which White loses. */
async function duel(white, black) {
  const board = await startDuel(white, black, { style: 'text' });
  await white.press(board, BLOCKADE[0]);
  await black.press(board, BLOCKADE[1]);
  await white.press((await white.press(board, 'Resign')).message, 'Yes, resign');
}

const ranks = (actor, game: string) =>
  Promise.all(['all', 'month', 'last-month'].map(async (it) => rankedIn(await leaderboard(actor, game, it))));

const remove = async (admin, { player }, label: string) =>
  admin.press((await admin.command('forget', { player })).message, label);

test("a month starts level at the server's midnight, and its first post names last month's champions", async () => {
  const parlor = await startParlor({ now: LATE_JANUARY });
  const { alice, bob, carol, admin } = parlor;
  await setZone(parlor, 'America/Los_Angeles');
  await admin.command('schedule daily', { time: '9' });
  await solveDaily(parlor, alice);
  await passTo(parlor, '2027-01-31T23:00-08:00');
  await duel(bob, alice);
  await alice.command('hangman daily');
  await passTo(parlor, '2027-02-01T00:00-08:00');
  await solveDaily(parlor, alice);
  await duel(alice, carol);
  expect((await ranks(bob, 'felli')).slice(1)).toEqual([
    [carol.id, alice.id],
    [alice.id, bob.id],
  ]);
  for (const actor of [alice, bob]) await solveDaily(parlor, actor);
  expect((await leaderboard(bob, 'hangman-daily', 'month')).match(/🥇 <@\d+> \*\*1 solved/gu)).toHaveLength(2);

  for (const day of ['01', '02']) await passTo(parlor, `2027-02-${day}T09:00-08:00`);
  const posts = morningsIn(parlor).map(textOf);
  expect(posts.map((text) => text.includes('Champions of January 2027'))).toEqual([false, true, false]);
  expect(posts[1]).toContain(`🏆 Daily hangman: <@${alice.id}> **2 solved**`);
  expect(posts[1]).toContain(`🏆 Felli: <@${alice.id}>`);
});

test('champions who share a score are each named with their own record', async () => {
  const parlor = await startParlor({
    now: LATE_JANUARY + DAY,
    services: { games: GAMES.filter(({ name }) => name === 'hangman') },
  });
  const { alice, bob, carol, admin, services, clock } = parlor;
  const { ledger } = services.games[0].rankings.find(({ streakOn }) => streakOn);
  const apply = (lines) => lines.map((line) => ({ ...line, solved: 2, played: line.id === bob.id ? 3 : 2 }));
  const source = { scope: placeFor(alice).scope, room: 'r', game: 'g', pending: [], endedAt: clock.now() };
  await countOnce(services, { ledger, players: [alice.id, bob.id, carol.id], apply }, source);
  await admin.command('schedule daily', { time: '9' });
  await pass(parlor, DAY);
  expect(textOf(morningsIn(parlor)[0]).match(/^🏆.*/gmu)).toEqual([
    `🏆 Daily hangman: <@${alice.id}> and <@${carol.id}> **2 solved** (2 played)`,
    `🏆 Daily hangman: <@${bob.id}> **2 solved** (3 played)`,
  ]);
});

test("the leaderboard's buttons keep the game, and its menu the period", async () => {
  const { alice } = await startParlor();
  const { message } = await alice.command('leaderboard', { game: 'felli' });
  expect((await alice.press(message, 'Last month')).text).toContain('Felli, December 2026');
  expect((await alice.select(message, 'hangman')).text).toContain('Multi-Hangman, December 2026');
});

test('a month counts a result once through a full sheet, and is erased with a player and after two months', async () => {
  const parlor = await startParlor({ services: { games: GAMES.filter(({ name }) => name === 'cat') } });
  const { services, clock } = parlor;
  const [{ scope }, month] = [placeFor(parlor.alice), 57 * 12];
  const [{ ledger }] = services.games[0].rankings;
  const apply = (lines) => lines.map((line) => ({ ...line, runs: line.runs + 1 }));
  const count = (game, players) =>
    countOnce(services, { ledger, players, apply }, { scope, room: 'r', game, pending: [], endedAt: clock.now() });
  await count(
    'a',
    Array.from({ length: MOST_SHEET_LINES }, (_, index) => `${index}`),
  );
  for (const [game, id] of ['b1', 'b1', 'c2']) await count(game, [id]);
  await forgetPlayer(services.tables, '3', scope);
  const lines = await linesOf(services, ledger, scope, month);
  expect([lines.length, lines.filter(({ runs }) => runs > 1)]).toMatchObject([
    MOST_SHEET_LINES - 1,
    [
      { id: '1', runs: 2 },
      { id: '2', runs: 2 },
    ],
  ]);
  await passTo(parlor, '2027-02-28T23:00Z');
  expect(await linesOf(services, ledger, scope, month)).toEqual(lines);
  await pass(parlor, 2 * DAY);
  expect((await services.documents.read(LEDGERS.cat.shelf, scope)).months).toEqual([]);
  expect(await linesOf(services, ledger, scope, month)).toEqual([]);
  expect(await linesOf(services, ledger, scope)).toEqual(lines);
});

test('an admin takes one player off every period after a confirmation, and their streak with them', async () => {
  const parlor = await startParlor({ now: LATE_JANUARY + DAY });
  const { alice, bob, admin, moderator } = parlor;
  for (const wait of [DAY, 0]) {
    for (const actor of [alice, bob]) await solveDaily(parlor, actor);
    await pass(parlor, wait);
  }
  const { message } = await admin.command('forget', { player: bob.player });
  expect((await moderator.command('forget', { player: bob.player })).privateText).toContain('Manage Server');
  expect((await moderator.raw.press(message, 'Remove')).privateText).toContain('Manage Server');
  await admin.press(message, 'Cancel');
  expect(await ranks(alice, 'hangman-daily')).toEqual(Array(3).fill([alice.id, bob.id]));
  await remove(admin, bob, 'Remove');
  expect(await ranks(alice, 'hangman-daily')).toEqual(Array(3).fill([alice.id]));
  await pass(parlor, DAY);
  expect(await solveDaily(parlor, bob)).toContain('**1 day**');
  expect(await solveDaily(parlor, alice)).toContain('**3 days**');
});

test('/settings names who is kept off, until they erase their data or are let back', async () => {
  const { alice, bob, admin } = await startParlor();
  const listed = async () => (await admin.command('settings')).message.content;
  for (const actor of [alice, bob]) await remove(admin, actor, 'Remove and keep off');
  expect(await listed()).toContain(`standings:** <@${bob.id}> and <@${alice.id}>.`);
  await forget(bob);
  expect(await listed()).toContain(`standings:** <@${alice.id}> and 1 unnamed player.`);
  await remove(admin, alice, 'Let them back');
  expect(await listed()).toContain('standings:** 1 unnamed player.');
});

test('a player stays off through their own /forget and a reset, under no id, until they are let back', async () => {
  const parlor = await startParlor();
  const { alice, bob, admin } = parlor;
  await remove(admin, bob, 'Remove and keep off');
  await forget(bob);
  expect([...(await parlor.stored())].join()).not.toContain(bob.id);
  await admin.raw.press((await admin.command('settings')).message, 'settings:reset');
  await duel(alice, bob);
  await solveDaily(parlor, bob);
  expect(await ranks(alice, 'felli')).toEqual([[alice.id], [alice.id], []]);
  expect((await bob.command('stats')).privateText).toContain('An admin keeps you off');
  await remove(admin, bob, 'Let them back');
  await pass(parlor, DAY);
  await solveDaily(parlor, bob);
  expect(await leaderboard(alice, 'hangman-daily')).toContain(`<@${bob.id}> **1 day**`);

  await remove(admin, bob, 'Remove and keep off');
  await forgetPlayer(parlor.services.tables, bob.id);
  expect((await admin.command('settings')).text).not.toContain('Kept off');
});

test('an old Remove button does not promise a new record to someone who has been kept off since', async () => {
  const { bob, admin } = await startParlor();
  const { message } = await admin.command('forget', { player: bob.player });
  await remove(admin, bob, 'Remove and keep off');
  expect((await admin.press(message, 'Remove')).text).toContain('is kept off');
});
