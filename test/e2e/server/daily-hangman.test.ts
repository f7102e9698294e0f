import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { CHANNELS, labelsOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { guess, solve, wordsOf } from '../hangman/helpers.js';

async function open({ services }, actor) {
  const outcome = await actor.command('hangman daily');
  const table = await tableOf({ services }, 'hangman-daily', actor);
  return { message: outcome.message, text: outcome.text, secrets: table?.game.words.map(({ text }) => text) };
}

async function finish(actor, { message, secrets }) {
  const outcomes = [];
  for (const secret of secrets) outcomes.push(await actor.submit((await actor.press(message, 'Solve')).form, secret));
  return outcomes.at(-1);
}

const play = async (parlor, actor) => finish(actor, await open(parlor, actor));

async function lose(parlor, actor) {
  await open(parlor, actor);
  const outcomes = [];
  for (const letter of 'þŋəʒɛɔ') outcomes.push(await guess(actor, letter, 1));
  return outcomes.at(-1);
}

test('a server shares its words for the day, across a restart; the next server and the next day have others', async () => {
  const parlor = await startParlor();
  const { alice, bob, carol, clock } = parlor;
  const first = await open(parlor, alice);
  await parlor.restart();
  await clock.advance(12 * HOUR - 1);
  expect((await open(parlor, bob.in(CHANNELS.games))).secrets).toEqual(first.secrets);
  expect((await open(parlor, bob.in(CHANNELS.secondServer))).secrets).not.toEqual(first.secrets);
  await clock.advance(1);
  expect((await open(parlor, carol)).secrets).not.toEqual(first.secrets);
});

test('it is private, goes on where it was left, is played once, and says when the next comes', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  const { secrets } = await open(parlor, alice);
  await solve(alice, secrets[0], 1);
  const resumed = await open(parlor, alice.in(CHANNELS.games));
  expect(wordsOf(resumed.message)[0]).toBe(secrets[0].toUpperCase());
  await finish(alice.in(CHANNELS.games), { message: resumed.message, secrets: [secrets[1]] });

  const again = await open(parlor, alice);
  expect(labelsOf(again.message)).toEqual(['Share']);
  expect(again.text).toContain('Streak: **1 day**');
  expect(again.text).toContain(`<t:${Date.UTC(2027, 0, 5) / 1000}:R>`);
  expect([...bob.messages(), ...bob.in(CHANNELS.games).messages()]).toEqual([]);
});

test("it can be finished after midnight, for its own day, and then today's is ready", async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  const yesterdays = await open(parlor, alice);
  await clock.advance(13 * HOUR);
  const resumed = await open(parlor, alice);
  expect(resumed.secrets).toEqual(yesterdays.secrets);
  expect(resumed.text).toContain("today's puzzle is next");
  const { updated } = await finish(alice, resumed);
  expect((await alice.press(updated, "Play today's")).privateText).toContain('2027-01-05');
  expect((await play(parlor, alice)).text).toContain('Streak: **2 days**');
});

test('a streak grows day by day, and ends with a loss or a day missed', async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  const streaks = [];
  for (const [act, days] of [
    [play, 1],
    [play, 1],
    [lose, 1],
    [play, 1],
    [play, 2],
    [play, 0],
  ]) {
    streaks.push(Number(/Streak: \**(\d+)/.exec((await act(parlor, alice)).text)[1]));
    await clock.advance(days * DAY);
  }
  expect(streaks).toEqual([1, 2, 0, 1, 2, 1]);
  expect((await alice.command('stats', { style: 'text' })).text).toContain(
    'streak **1** · best streak **2** · solved **5/6**',
  );
  await clock.advance(2 * DAY);
  expect((await alice.command('leaderboard', { game: 'hangman-daily' })).text).toContain('0 players');
});

test('a reset of the standings ends every streak, also one that is at stake, and gives no second try', async () => {
  const parlor = await startParlor();
  const { alice, bob, admin, clock } = parlor;
  const elsewhere = alice.in(CHANNELS.secondServer);
  for (const actor of [alice, bob, elsewhere]) await play(parlor, actor);
  await clock.advance(DAY);
  for (const actor of [alice, elsewhere]) await play(parlor, actor);
  const bobs = await open(parlor, bob);
  expect(bobs.text).toContain('A streak of **1 day** is at stake');

  const { message: panel } = await admin.command('settings');
  await admin.press(panel, 'Reset the standings…');
  await admin.press(panel, 'Erase the standings');
  expect(labelsOf((await open(parlor, alice)).message)).toEqual(['Share']);
  expect((await finish(bob, bobs)).text).toContain('Streak: **1 day**');
  await clock.advance(DAY);
  expect((await play(parlor, alice)).text).toContain('Streak: **1 day**');
  expect((await play(parlor, elsewhere)).text).toContain('Streak: **3 days**');
});

test('players who open the first puzzle of a server at once get the same words', async () => {
  const parlor = await startParlor();
  parlor.faults.delay = 5;
  const opened = await Promise.all([parlor.alice, parlor.bob, parlor.carol].map((actor) => open(parlor, actor)));
  expect(new Set(opened.map(({ secrets }) => secrets.join())).size).toBe(1);
});

test('a puzzle left for two days has closed', async () => {
  const parlor = await startParlor();
  const { message } = await open(parlor, parlor.alice);
  await parlor.clock.advance(36 * HOUR);
  const late = await parlor.alice.press(message, 'E');
  await parlor.idle();
  expect(late.privateText).toContain('That puzzle is over');
  expect((await open(parlor, parlor.alice)).text).toContain('2027-01-06');
});

test('Share posts squares, once, with no spoiler and no ping, and invites the others', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  const { secrets } = await open(parlor, alice);
  await guess(alice, secrets[0][0], 1);
  await guess(alice, 'ɣ', 2);
  await solve(alice, secrets[0], 1);
  const { message: board } = await solve(alice, secrets[1], 2);
  const { posted, pings } = await alice.press(board, 'Share');
  expect(posted[0].content.split('\n')).toEqual([
    '**Daily hangman, 2027-01-04**',
    `<@${alice.player.id}> solved it with 1 miss.`,
    '🟩⭐',
    '🟥⭐',
    '🔥 Streak: **1 day**',
  ]);
  expect(pings).toEqual([]);
  expect((await alice.press(board, 'Share')).privateText).toContain('already shared');
  expect(wordsOf((await bob.press(posted[0], "Play today's")).privateReplies[0]).join('')).toMatch(/^\.+$/);
});
