import { describe, expect, test, vi } from 'vitest';
import { runResult } from '../../../src/games/cat/ledger.js';
import { duelResult, soloResult } from '../../../src/games/duel/ledger.js';
import { hangmanResult } from '../../../src/games/hangman/ledger.js';
import { TIME_TO_SEE } from '../../../src/games/hangman/pacing.js';
import { CHANNELS, player } from '../../../src/playground/index.js';
import { countOnce } from '../../../src/tables/standings/count.js';
import { LEDGERS, placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { guess, secretsOf, solve, startCustom } from '../hangman/helpers.js';

let planted = 0;
const plant = ({ services, alice }, result) =>
  countOnce(services, result, { scope: placeFor(alice).scope, room: 'test', game: `game ${planted++}`, pending: [] });
const found = (id: string, letters: number) => hangmanResult([{ id, found: letters, misses: 0 }], 'won', []);
const statsOf = async (actor, options = {}) => (await actor.command('stats', { style: 'text', ...options })).text;

describe('hangman', () => {
  test('ranks by letters found, less misses, in its own server only', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    await alice.command('hangman start', { words: 1 });
    const [secret] = await secretsOf(parlor, alice);
    for (const letter of 'ɣʃ') await guess(carol, letter);
    await parlor.clock.advance(TIME_TO_SEE);
    await guess(bob, 'ʊ');
    await solve(bob, secret);

    const { text, pings } = await alice.in(CHANNELS.thread).command('leaderboard', { game: 'hangman' });
    expect(text).toContain(`🥇 <@${bob.player.id}> **${secret.length - 1}** (${secret.length} letters, 1 miss)`);
    expect(text).toContain(`2\\. <@${carol.player.id}> **-2** (0 letters, 2 misses)`);
    expect(text).toContain(`<@${alice.player.id}> is not ranked here`);
    expect(pings).toEqual([]);
    expect(await statsOf(alice, { player: bob.player })).toContain('games won **1/1** · streak **1**');
    for (const where of [CHANNELS.secondServer, CHANNELS.groupDm]) {
      expect((await bob.in(where).command('stats')).privateText).toContain('You have not finished a game');
    }
  });

  test('with custom words does not rank', async () => {
    const { alice, bob } = await startParlor();
    await startCustom(alice, ['bird']);
    expect((await solve(bob, 'bird')).text).toContain('Won!');
    expect((await bob.command('leaderboard')).text).toContain('0 players');
  });

  test('keeps the misses of a stopped game, and a loss ends a streak', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await plant(parlor, found(alice.player.id, 10));
    await parlor.bob.command('hangman start', { words: 1 });
    await guess(alice, 'ɣ');
    await parlor.bob.command('hangman stop');
    expect(await statsOf(alice)).toContain('points **9** · games won **1/2** · streak **1**');
    await alice.command('hangman start', { words: 1, lives: 1 });
    await guess(alice, 'ɣ');
    expect(await statsOf(alice)).toContain('points **8** · games won **1/3** · streak **0** · best streak **1**');
  });
});

describe('the leaderboard', () => {
  test("shows the top ten, shares equal ranks, and adds the caller's own standing", async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    const scores = [90, 90, 80, 70, 70, 60, 50, 40, 30, 20, 15, 12, 1];
    for (const [index, score] of scores.entries()) await plant(parlor, found(player(`Player ${index}`).id, score));
    await plant(parlor, found(alice.player.id, 5));
    const rows = (await alice.command('leaderboard')).message.content.split('\n').slice(1);
    expect(
      rows
        .slice(0, -1)
        .map((row) => row.split(' ')[0].replace('\\.', ''))
        .join(' '),
    ).toBe('🥇 🥇 🥉 4 4 6 7 8 9 10 ⋮ 13');
    expect(rows.at(-2)).toContain(`<@${alice.player.id}> **5**`);
    expect(rows.at(-1)).toContain('14 players');
  });

  test('opens on a game that has players, and its menu keeps channel and live runs apart', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    for (const score of [12, 31, 7]) await plant(parlor, runResult(LEDGERS.cat, alice.player.id, score));
    await plant(parlor, runResult(LEDGERS['cat-live'], bob.player.id, 55));
    const { message, text } = await alice.command('leaderboard');
    expect(text).toContain(`🥇 <@${alice.player.id}> **31** (3 runs)\n-# Best run · 1 player`);
    const { updated } = await alice.select(message, 'cat-live');
    expect(updated.content).toContain(`🥇 <@${bob.player.id}> **55** (1 run)\n<@${alice.id}> is not ranked`);
  });

  test('writes large scores as the card does', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await plant(parlor, found(alice.id, 13_278));
    await plant(parlor, runResult(LEDGERS.cat, alice.id, 1200));
    expect((await alice.command('leaderboard')).text).toContain('**13,278** (13,278 letters');
    expect((await alice.command('leaderboard', { game: 'cat' })).text).toContain('**1,200** (1 run)');
    expect(await statsOf(alice)).toMatch(/points \*\*13,278.*best run \*\*1,200/s);
  });

  test("gives a bystander a private copy with their own place, and leaves the caller's as it is", async () => {
    const { alice, bob } = await startParlor();
    const { message } = await alice.command('leaderboard');
    const { updated, privateReplies } = await bob.select(message, 'cat');
    expect([updated, privateReplies[0].content]).toEqual([undefined, expect.stringContaining('Cat runner')]);
    expect((await bob.select(privateReplies[0], 'felli')).updated.content).toContain('Leaderboard: Felli');
  });
});

describe('ratings', () => {
  const ratingOf = async (actor) => Number(/rating \*\*(\d+)/.exec(await statsOf(actor))[1]);

  test('follow results, and a win counts for more against a stronger player', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, admin } = parlor;
    const duel = (first, second, outcome) =>
      plant(parlor, duelResult(LEDGERS.felli, [first.player.id, second.player.id], outcome));
    for (let game = 0; game < 5; game++) await duel(bob, alice, 'lost');
    expect(await ratingOf(alice)).toBeGreaterThan(1000);
    expect(await ratingOf(bob)).toBeLessThan(1000);
    await duel(carol, alice, 'won');
    await duel(admin, bob, 'won');
    expect(await ratingOf(carol)).toBeGreaterThan(await ratingOf(admin));
    await duel(alice, bob, 'drawn');
    expect(await statsOf(alice)).toContain('streak **0** · best streak **5**\nAgainst people: 5 won, 1 drawn, 1 lost');
  });

  test('are not given for solo games, which are recorded by level', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    for (const [level, outcome] of [
      ['hard', 'lost'],
      ['easy', 'won'],
      ['easy', 'won'],
    ]) {
      await plant(parlor, soloResult(LEDGERS.psynthesis, alice.player.id, level, outcome));
    }
    expect(await statsOf(alice)).toContain(
      'PSynthesisPP\nAgainst easy: 2 won, 0 drawn, 0 lost\nAgainst hard: 0 won, 0 drawn, 1 lost',
    );
    expect((await alice.command('leaderboard', { game: 'psynthesis' })).text).toContain('0 players');
  });
});

test('the card is a picture whose alt text gives the record, with the name in the text', async () => {
  const parlor = await startParlor();
  const named = parlor.discord.actor(player('_猫_'));
  await plant(parlor, runResult(LEDGERS.cat, named.player.id, 31));
  const { message, text } = await named.command('stats');
  expect(message.attachments).toMatchObject([{ alt: 'Cat runner · #1 of 1: best run 31 · runs 1.' }]);
  expect(text).toContain('**\\_猫\\_**');
});

test('results that come together share writes, and each counts once', async () => {
  const parlor = await startParlor();
  const { services, alice, bob, faults } = parlor;
  const { scope } = placeFor(alice);
  const offer = (actor, room) => countOnce(services, found(actor.id, 1), { scope, room, game: 'game', pending: [] });
  const writes = vi.spyOn(faults.backend, 'set');
  // More than may wait for one key. Each room offers its game twice.
  await Promise.all(Array.from({ length: 300 }, (_, n) => offer(n % 150 < 100 ? alice : bob, `room ${n % 150}`)));
  expect(writes).toHaveBeenCalledTimes(1);
  await offer(alice, 'room 0');
  expect(await statsOf(alice)).toContain('points **100** · games won **100/100**');
  expect(await statsOf(bob)).toContain('points **50** · games won **50/50**');
});

test('results that shared a failed write are all refused, and count when they are offered again', async () => {
  const parlor = await startParlor();
  const { services, alice, faults } = parlor;
  const source = { scope: placeFor(alice).scope, game: 'game', pending: [] };
  const offerBoth = () =>
    Promise.allSettled(['one', 'two'].map((room) => countOnce(services, found(alice.id, 1), { ...source, room })));
  await faults.failWrite(1);
  expect(await offerBoth()).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  await offerBoth();
  expect(await statsOf(alice)).toContain('games won **2/2**');
});

test.each([
  ['throws', () => JSON.parse('')],
  ['gives a line that its ledger does not allow', ([line]) => [{ id: line.id }]],
])('a result that %s fails alone, and counts once it is mended', async (_, apply) => {
  const { services, alice, bob } = await startParlor();
  const offer = (room, result) =>
    countOnce(services, result, { scope: placeFor(alice).scope, room, game: 'game', pending: [] });
  const outcomes = await Promise.allSettled([
    offer('before', found(alice.id, 1)),
    offer('faulty', { ...found(bob.id, 1), apply }),
    offer('after', found(alice.id, 1)),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await statsOf(alice)).toContain('games won **2/2**');
  await offer('faulty', found(bob.id, 1));
  expect(await statsOf(bob)).toContain('games won **1/1**');
});
