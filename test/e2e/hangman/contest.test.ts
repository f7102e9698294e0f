import { describe, expect, test } from 'vitest';
import { THEMES } from '../../../src/games/hangman/themes.js';
import { HOUR, MINUTE, SECOND } from '../../../src/games/time.js';
import { CHANNELS, labelsOf, player } from '../../../src/playground/index.js';
import { lineOf } from '../../../src/tables/standings/standings.js';
import { LEDGERS, placeFor, tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { closeTable, forget, outage, pass, textNow } from '../jobs/helpers.js';
import { answer, BREAK, playRound, solveRound, startContest } from './contest-helpers.js';
import { addList, guess, secretsOf, solve } from './helpers.js';

/** Five letters each, with an E, and with no D, M or U. */
const WORDS = ['otter', 'heron', 'eagle', 'whale', 'snake', 'horse'];
const ROUND = 2 * MINUTE;

async function fromList(options = {}, words = WORDS) {
  const departures = [];
  const parlor = await startParlor({ services: { onDeparture: (departure) => void departures.push(departure) } });
  await addList(parlor.admin, 'Zoo', words.join('\n'));
  const board = await startContest(parlor.alice, { list: 'Zoo', ...options });
  return { ...parlor, parlor, board, departures, shown: () => textNow(parlor, board) };
}

const standingOf = ({ services }, actor) => lineOf(services, LEDGERS.hangman, placeFor(actor).scope, actor.id);

describe('a whole contest', () => {
  test('shows each round’s words and points, takes a late joiner, and crowns the best', async () => {
    const { parlor, alice, bob, board, shown, departures, discord } = await fromList();
    expect(shown()).toMatch(/round 1 of 3\n.*4 lives of your own/);
    await alice.press(board, 'D');
    const first = await solveRound(parlor, alice, board);
    expect(shown()).toContain(first.toUpperCase());
    expect(shown()).toContain('🥇 **Alice** 4 (+4)');
    await pass(parlor, BREAK - 1);
    expect(shown()).toContain('Round 1 is solved');
    await pass(parlor, 1);
    expect(shown()).toMatch(/round 2 of 3.*🥇 \*\*Alice\*\* 4 · ❤️ 4/s);
    const second = await playRound(parlor, bob, board);
    const [third] = await secretsOf(parlor, bob);
    const sent = JSON.stringify([discord.calls.slice(-6), parlor.logged.entries()]);
    expect(sent.toLowerCase()).not.toContain(third);
    await playRound(parlor, bob, board);

    expect(new Set([first, second, third]).size).toBe(3);
    expect(shown()).toContain('👑 **Bob** wins with 10 points!');
    expect(shown()).toContain('🥇 **Bob** 10\n🥈 **Alice** 4');
    expect(departures).toMatchObject([{ winners: [bob.id], scores: { [alice.id]: 4, [bob.id]: 10 }, counted: false }]);
    expect((await bob.press(board, 'Play again')).text).toMatch(/round 1 of 3.*4 lives.*Zoo/s);
    expect(await secretsOf(parlor, bob)).toHaveLength(1);
  });

  test('equal scores share the win', async () => {
    const { parlor, alice, bob, board, shown } = await fromList({ rounds: 2 });
    for (const actor of [alice, bob]) await playRound(parlor, actor, board);
    expect(shown()).toContain('**Alice** and **Bob** share the win with 5 points');
    expect(shown()).toContain('🥇 **Alice** 5\n🥇 **Bob** 5');
  });

  test('on the built-in words it counts once in the standings, and as a win for its winner alone', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const board = await startContest(alice, { rounds: 2, theme: 'food', style: 'image' });
    await answer(parlor, bob, board, 'zzz');
    const secrets = [await playRound(parlor, alice, board), await playRound(parlor, alice, board)];
    expect(THEMES.food).toEqual(expect.arrayContaining(secrets));
    expect(parlor.discord.latest(board).embeds[0].image).toBeDefined();
    const found = secrets.join('').length;
    expect(await standingOf(parlor, alice)).toMatchObject({ played: 1, won: 1, found, misses: 0, streak: 0 });
    expect(await standingOf(parlor, bob)).toMatchObject({ played: 1, won: 0, found: 0, misses: 1 });
  });
});

describe('lives', () => {
  test('a wild guesser spends only their own, holds nobody up, and has new ones in the next round', async () => {
    const { parlor, alice, bob, board, shown } = await fromList({ lives: 2 });
    for (const letter of 'DM') await alice.press(board, letter);
    expect(shown()).toContain('**Alice** -2 · 💀 out');
    expect((await alice.press(board, 'E')).privateText).toContain('out of lives for this round');
    expect((await bob.press(board, 'E')).text).toContain('**Bob** guessed **E**');
    await pass(parlor, ROUND - SECOND);
    await playRound(parlor, bob, board);
    expect((await alice.press(board, 'E')).text).toContain('**Alice** guessed **E**');
  });

  test('once everyone is out the round is cut short, unless someone joins', async () => {
    const { parlor, alice, bob, carol, board, shown } = await fromList({ lives: 1 });
    await alice.press(board, 'D');
    expect(shown()).not.toContain('Everyone is out');
    await bob.press(board, 'M');
    expect(shown()).toContain('Everyone is out');
    await carol.press(board, 'E');
    await pass(parlor, 30 * SECOND);
    await carol.press(board, 'U');
    await pass(parlor, 30 * SECOND);
    expect(shown()).toContain('Round 1 is over');
  });

  test('with players:me nobody else plays, and nothing waits', async () => {
    const { alice, bob, board, shown } = await fromList({ players: 'me', lives: 1, rounds: 2 });
    expect((await bob.press(board, 'E')).privateText).toContain('Only its starter');
    await alice.press(board, 'D');
    expect((await bob.press(board, 'Next round')).privateText).toContain('Only its starter');
    await alice.press(board, 'Next round');
    await alice.press(board, 'D');
    expect(shown()).toContain('No winner');
  });
});

describe('between rounds', () => {
  test('Next round waits a moment for the others, and a late press of it skips nothing', async () => {
    const { parlor, alice, bob, board, shown, discord } = await fromList();
    await solveRound(parlor, alice, board);
    const firstBreak = discord.latest(board);
    expect((await alice.press(board, 'Next round')).privateText).toContain('Give the others');
    await pass(parlor, 5 * SECOND);
    await alice.press(board, 'Next round');
    await solveRound(parlor, alice, board);
    await pass(parlor, 5 * SECOND);
    await bob.raw.press(firstBreak, 'Next round');
    expect(shown()).toContain('Round 2 is solved');
  });

  test('no key, form or typed guess of one round lands on the next', async () => {
    const { parlor, alice, bob, carol, board } = await fromList();
    const { form } = await bob.press(board, 'Solve');
    await solveRound(parlor, alice, board);
    expect((await guess(bob, 'd')).privateText).toContain('Round 1 is over');
    await pass(parlor, BREAK);
    expect((await bob.submit(form, 'zebra')).privateText).toContain('That was for round 1');
    expect((await bob.raw.press(board, 'D')).privateText).toContain('That was for round 1');
    const [late, meant] = [(await solve(bob, 'zebra')).message, (await guess(carol, 'd')).message];
    expect(textNow(parlor, late)).toContain('Is that for the new round?');
    expect((await tableOf(parlor, 'hangman', bob)).tallies).toEqual([]);

    const confirmed = await carol.press(meant, "This channel's game");
    await parlor.idle();
    expect(confirmed.text).toContain('**Carol** guessed **D**');
    expect((await guess(carol, 'm')).text).toContain('**Carol** guessed **M**');
    await solve(alice, (await secretsOf(parlor, alice))[0]);
    await pass(parlor, BREAK);
    expect((await bob.press(late, "This channel's game")).text).toContain('moved on');
    expect((await guess(carol, 'd')).privateText).toContain('Is that for the new round?');
    await pass(parlor, 15 * SECOND);
    expect((await guess(bob, 'd')).text).toContain('**Bob** guessed **D**');
  });
});

describe('endings', () => {
  test('when everyone has gone it waits after one empty round, and then crowns its leader', async () => {
    const { parlor, alice, bob, board, shown, departures } = await fromList({ rounds: 5 });
    await playRound(parlor, bob, board);
    await pass(parlor, ROUND);
    expect(shown()).toContain('Nobody guessed');
    expect((await guess(bob, 'e')).privateText).toContain('Press **Next round**');
    await pass(parlor, 4 * MINUTE);
    expect((await alice.press(board, 'Next round')).text).toContain('round 3 of 5');
    await pass(parlor, ROUND);
    await pass(parlor, 5 * MINUTE);
    expect(shown()).toMatch(/\*\*Bob\*\* wins.*everyone had gone/s);
    expect(departures).toMatchObject([{ winners: [bob.id] }]);
  });

  test.for([
    ['a stop', ({ alice }) => alice.command('hangman stop')],
    ['a moderator’s close', ({ moderator }) => closeTable(moderator)],
  ])('%s leaves the scores and no winner', async ([, end]) => {
    const { parlor, alice, bob, board, departures } = await fromList();
    await playRound(parlor, alice, board);
    expect((await bob.command('hangman stop')).privateText).toContain('Only its starter or a moderator');
    await end(parlor);
    await parlor.idle();
    expect((await bob.command('hangman board')).text).toContain('**Stopped**, with no winner');
    expect(departures).toMatchObject([{ winners: [], scores: { [alice.id]: 5 } }]);
  });

  test('it goes on without a player who asks to be forgotten', async () => {
    const { parlor, alice, bob, board, shown } = await fromList({ rounds: 2 });
    await playRound(parlor, alice, board);
    await forget(alice);
    expect([...(await parlor.stored()).values()].join()).not.toContain(alice.id);
    await solveRound(parlor, bob, board);
    expect(shown()).toContain('**Bob** wins');
  });

  test('a restart keeps the round, and an outage costs no more than that round', async () => {
    const { parlor, bob, board, shown } = await fromList();
    await bob.press(board, 'D');
    await outage(parlor);
    expect((await bob.press(board, 'M')).text).toContain('**Bob** -2 · ❤️ 2');
    await outage(parlor, HOUR);
    expect(shown()).toContain('Round 1 is over');
    await pass(parlor, BREAK);
    expect(shown()).toContain('round 2 of 3');
  });
});

test.for(['groupDm', 'userInstall'])('where the bot cannot speak unasked, presses carry it on: %s', async (name) => {
  const parlor = await startParlor();
  const alice = parlor.alice.in(CHANNELS[name]);
  const board = await startContest(alice, { rounds: 2 });
  await alice.press(board, 'E');
  await outage(parlor, ROUND);
  expect(labelsOf(parlor.discord.latest(board))).toContain('Solve');
  await alice.press(board, 'A');
  expect(textNow(parlor, board)).toContain('Round 1 is over');
  await outage(parlor, BREAK);
  expect((await alice.press(board, 'Next round')).text).toContain('round 2 of 2');
  await solveRound(parlor, alice, board);
  expect(textNow(parlor, board)).toContain('**Alice** wins');
});

describe('its words', () => {
  test('a short list gives fewer rounds, which are played even if it is removed', async () => {
    const { parlor, alice, admin, board, shown } = await fromList({ rounds: 5 }, WORDS.slice(0, 2));
    expect(shown()).toContain('words for only 2 of the 5 rounds');
    await admin.command('words remove', { name: 'Zoo' });
    const played = [await playRound(parlor, alice, board), await playRound(parlor, alice, board)];
    expect(played.sort()).toEqual(['heron', 'otter']);
    expect((await alice.press(board, 'Play again')).privateText).toMatch(/list/);
  });

  test('custom words make no contest, and one round is a single game', async () => {
    const { alice } = await startParlor();
    const refused = await alice.command('hangman start', { rounds: 2, custom: true });
    expect(refused.privateText).toContain('Leave out `custom` or `rounds`');
    expect((await alice.command('hangman start', { rounds: 1 })).text).toMatch(/^Multi-Hangman/);
  });
});

test('a crowd’s board has the leaders and the latest guesser, and tells the rest their place', async () => {
  const { parlor, alice, board, shown, discord } = await fromList();
  const crowd = Array.from({ length: 12 }, (_, index) => discord.actor(player(`Guest ${index}`)));
  for (const [index, guest] of crowd.entries()) await answer(parlor, guest, board, 'z'.repeat(index + 1));
  await crowd[11].press(board, 'D');
  expect(shown()).toContain('#12 **Guest 11** -2 · ❤️ 2\n…and 6 more');
  await solveRound(parlor, alice, board);
  expect((await crowd[11].press(board, 'My place')).privateText).toBe('You are **#13** of 13, with -2 points.');
});
