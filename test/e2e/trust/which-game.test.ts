import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../../src/games/time.js';
import { buttonsOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { recordOf, startDuel } from '../felli/helpers.js';
import { guess, livesOf, solve, startCustom, wordsOf } from '../hangman/helpers.js';

const labelsOf = ({ message }) => buttonsOf(message).map(({ label }) => label);
const dailyLives = async (actor) => livesOf((await actor.command('hangman daily')).message);

async function withTwoGames() {
  const parlor = await startParlor();
  await parlor.alice.command('hangman daily');
  await startCustom(parlor.bob, ['bird'], { lives: 1 });
  const [{ text: secret }] = (await tableOf(parlor, 'hangman-daily', parlor.alice)).game.words;
  return { ...parlor, secret };
}

test("an answer for the daily does not lose the channel's game, and is in no message", async () => {
  const { alice, bob, secret, idle } = await withTwoGames();
  const asked = await solve(alice, secret, 1);
  expect([asked.posted, labelsOf(asked)]).toEqual([[], ["This channel's game", 'My daily', 'Cancel']]);
  expect(JSON.stringify([asked.message.content, asked.message.components]).toLowerCase()).not.toContain(secret);
  const played = await alice.press(asked.message, 'My daily');
  await idle();
  expect([played.posted, wordsOf(played.privateReplies[0])[0]]).toEqual([[], secret.toUpperCase()]);
  expect(livesOf((await bob.command('hangman board')).message)).toEqual([1]);
});

test('a guess for the channel is played there once, however often it is confirmed', async () => {
  const { alice, idle } = await withTwoGames();
  const { message } = await guess(alice, 'b', 1);
  const { custom_id: id } = buttonsOf(message)[0];
  const played = await alice.press(message, id);
  await idle();
  expect(wordsOf(played.posted[0])).toEqual(['B...']);
  expect((await alice.raw.press(message, id)).privateText).toContain('answered or has lapsed');
  expect(await dailyLives(alice)).toEqual([6, 6]);
});

test('a guess for one game of the channel does not land on the next', async () => {
  const { alice, bob } = await withTwoGames();
  const { message } = await guess(alice, 'z', 1);
  await bob.command('hangman stop');
  await startCustom(bob, ['fish'], { lives: 1 });
  expect((await alice.press(message, "This channel's game")).text).toContain('This game is over');
  expect(livesOf((await bob.command('hangman board')).message)).toEqual([1]);
});

test('a late guess costs no daily life, and after one answer the daily takes typed guesses again', async () => {
  const { alice, bob, clock, secret } = await withTwoGames();
  await bob.command('hangman stop');
  await clock.advance(5 * MINUTE);
  const asked = await solve(alice, 'bird', 1);
  expect(labelsOf(asked)).toEqual(['My daily', 'Cancel']);
  expect((await alice.press(asked.message, 'Cancel')).text).toBe('Nothing was played.');
  expect(await dailyLives(alice)).toEqual([6, 6]);
  await alice.press((await guess(alice, secret[0], 1)).message, 'My daily');
  expect(wordsOf((await solve(alice, secret, 1)).message)[0]).toBe(secret.toUpperCase());
});

test('a question plays nothing once the daily has moved on', async () => {
  const { alice, secret } = await withTwoGames();
  const { message } = await solve(alice, 'wrong', 1);
  await alice.press((await guess(alice, secret[0], 1)).message, 'My daily');
  expect((await alice.press(message, 'My daily')).text).toContain('moved on');
  expect(await dailyLives(alice)).toEqual([6, 6]);
});

test('/forget drops a move that waits for an answer', async () => {
  const { alice } = await withTwoGames();
  const { message } = await guess(alice, 'b', 1);
  await alice.press((await alice.command('forget')).message, 'Erase my data');
  expect((await alice.press(message, "This channel's game")).text).toContain('lapsed');
});

test.for(['alice', 'bob'])('a Felli move while a challenge of %s waits does not spend the daily', async (host) => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  const [from, to] = buttonsOf((await alice.command('felli daily')).message)[0].label.match(/[a-e]\d/g);
  await parlor[host].command('felli challenge', { opponent: (host === 'alice' ? bob : alice).player });
  const before = await tableOf(parlor, 'felli-daily', alice);
  const asked = await alice.command('felli move', { from, to });
  expect(asked.privateText).toContain('Is that for your daily puzzle?');
  expect(await tableOf(parlor, 'felli-daily', alice)).toEqual(before);
  const played = await alice.press(asked.message, 'My daily');
  await parlor.idle();
  expect(played.privateText).toContain('Daily Felli');
});

test("other people's duels are no reason to ask", async () => {
  const { alice, bob } = await startParlor();
  const [from, to] = buttonsOf((await alice.command('felli daily')).message)[0].label.match(/[a-e]\d/g);
  await bob.command('felli hotseat');
  expect((await alice.command('felli move', { from, to })).privateText).toContain('Daily Felli');
});

async function withNextGame() {
  const parlor = await startParlor();
  await startCustom(parlor.alice, ['bird']);
  await solve(parlor.alice, 'bird');
  return { ...parlor, board: await startCustom(parlor.alice, ['fish'], { lives: 1 }) };
}

test('a late answer does not lose the next game, which takes it once its player says so', async () => {
  const { bob, discord, board, idle } = await withNextGame();
  const asked = await solve(bob, 'bird');
  expect([asked.privateText, labelsOf(asked)]).toEqual([
    expect.stringContaining('new game'),
    ["This channel's game", 'Cancel'],
  ]);
  expect(livesOf(discord.latest(board))).toEqual([1]);
  await bob.press((await guess(bob, 'f')).message, "This channel's game");
  await idle();
  expect(wordsOf((await guess(bob, 'i')).message)).toEqual(['FI..']);
});

test('the next game takes typed guesses from its starter at once, and from anyone after half a minute', async () => {
  const { alice, bob, clock } = await withNextGame();
  expect(wordsOf((await guess(alice, 'f')).message)).toEqual(['F...']);
  await clock.advance(30 * SECOND);
  expect(wordsOf((await guess(bob, 'i')).message)).toEqual(['FI..']);
});

test("a moderator's late stop does not end the next game", async () => {
  const parlor = await withNextGame();
  expect((await parlor.moderator.command('hangman stop')).privateText).toContain('new game');
  expect(await tableOf(parlor, 'hangman', parlor.alice)).toBeDefined();
});

test("another member's own game is no reason to ask, and gives no suggestions", async () => {
  const { alice, bob } = await startParlor();
  await bob.command('hangman daily');
  await alice.command('hangman start', { players: 'me', words: 1 });
  expect((await bob.autocomplete('hangman guess', { letter: 'e', word: '' })).choices).toHaveLength(2);
  expect((await guess(bob, 'e', 1)).privateText).toContain('Daily');
});

test('an answer stands for the moves that follow, whatever others play', async () => {
  const { alice, bob, clock, secret, idle } = await withTwoGames();
  await alice.press((await guess(alice, secret[0], 1)).message, 'My daily');
  await idle();
  await guess(bob, 'b');
  await clock.advance(4 * MINUTE);
  expect((await alice.autocomplete('hangman guess', { letter: 'e', word: '' })).choices).toHaveLength(2);
  await guess(alice, secret[0], 1);
  await clock.advance(4 * MINUTE);
  expect(wordsOf((await solve(alice, secret, 1)).message)[0]).toBe(secret.toUpperCase());
});

test.for([
  ['a pause', ({ clock }) => clock.advance(5 * MINUTE)],
  ['a look at the daily', ({ alice }) => alice.command('hangman daily')],
  ['a key', ({ alice }, board) => alice.press(board, 'R')],
  ['a new game', ({ bob }) => bob.command('hangman stop').then(() => startCustom(bob, ['fish']))],
])('an answer ends with %s', async ([, interrupt]) => {
  const parlor = await withTwoGames();
  const { alice, idle } = parlor;
  await alice.press((await guess(alice, 'b', 1)).message, "This channel's game");
  await idle();
  const { message } = await guess(alice, 'i', 1);
  expect(wordsOf(message)).toEqual(['BI..']);
  await interrupt(parlor, message);
  expect(labelsOf(await guess(alice, 'd', 1))).toContain('My daily');
});

test.for(['resign', 'draw', 'hint'])('`/felli %s` beside a daily does nothing until it is confirmed', async (name) => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await alice.command(name === 'hint' ? 'felli solo' : 'felli hotseat', name === 'hint' ? { first: 'me' } : {});
  await alice.command('felli daily');
  const before = await tableOf(parlor, 'felli', alice);
  const asked = await alice.command(`felli ${name}`);
  expect(asked.privateText).toContain('not for your daily');
  expect(await tableOf(parlor, 'felli', alice)).toEqual(before);
  await alice.press(asked.message, "This channel's game");
  await parlor.idle();
  expect(await tableOf(parlor, 'felli', alice)).toEqual(
    name === 'hint' ? expect.objectContaining({ hinted: true }) : undefined,
  );
});

test('a confirmed resignation is shown to the channel', async () => {
  const { alice, bob, idle } = await startParlor();
  await startDuel(alice, bob, { style: 'text' });
  await alice.command('felli daily');
  const confirmed = await alice.press((await alice.command('felli resign')).message, "This channel's game");
  await idle();
  expect([confirmed.posted.length, (await recordOf(bob)).ending]).toEqual([1, { kind: 'resign', by: 'white' }]);
});

test('a stop beside a daily asks only someone who may stop, and never ends the next game', async () => {
  const parlor = await withTwoGames();
  const { alice, bob } = parlor;
  expect(labelsOf(await alice.command('hangman stop'))).toEqual([]);
  await bob.command('hangman daily');
  const { message } = await bob.command('hangman stop');
  await bob.press((await solve(bob, 'bird', 1)).message, "This channel's game");
  await startCustom(bob, ['fish']);
  expect((await bob.press(message, "This channel's game")).text).toContain('moved on');
  expect(await tableOf(parlor, 'hangman', bob)).toBeDefined();
});
