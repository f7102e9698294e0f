import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/games/time.js';
import { buttonsOf } from '../../../src/playground/index.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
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
