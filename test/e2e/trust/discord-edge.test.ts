import { SnowflakeUtil } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { solutionFor } from '../../../src/commands/felli/solution.js';
import { hintFor, makeMove } from '../../../src/games/felli/index.js';
import { labelsOf, startStandIn, textOf } from '../../../src/playground/index.js';
import { dmOf } from '../../../src/playground/world.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { guess, livesOf, startCustom, wordsOf } from '../hangman/helpers.js';
import { settledBoard, storedGame, suggestedOn } from '../psynthesis/helpers.js';

/** Puts the host's clock ahead of Discord's. Gives the timing of an interaction that is truly `age` old. */
function skewClock(skew: number) {
  const { now } = Date;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now() + skew);
  onTestFinished(() => spy.mockRestore());
  return (age = 0) => ({ age: age + skew });
}

/** A Discord on which each redraw comes `delay` after the interaction before it. */
async function withSlowRedraws(delay: number) {
  let madeAt = Date.now();
  const standIn = (options) => startStandIn({ ...options, now: () => madeAt + delay });
  const parlor = await startParlor({ standIn });
  /** The actor's next interaction comes `gap` after the last. */
  const after = (gap: number, actor) => {
    const [, id] = parlor.discord.calls.findLast(({ kind }) => kind === 'callback').path.match(/(\d+)\/:token/);
    madeAt = SnowflakeUtil.timestampFrom(id) + gap;
    return actor.timed({ gap });
  };
  return { ...parlor, after };
}

test('a double tap guesses nothing on the next word, but quick play on one word counts', async () => {
  const { alice, discord } = await startParlor();
  const board = await startCustom(alice, ['cat', 'dog']);
  const quick = alice.timed({ gap: 200 });
  await alice.press(board, 'C');
  await quick.press(board, 'A');
  await quick.press(board, 'T');
  const lives = livesOf(discord.latest(board));
  expect((await quick.press(board, 'T')).privateText).toContain('just as you pressed');
  expect(livesOf(discord.latest(board))).toEqual(lives);
  expect(wordsOf((await quick.press(board, 'D')).updated)).toEqual(['CAT', 'D..']);
});

test('a double tap plays one move of a duel', async () => {
  const { alice, discord } = await startParlor();
  const { message } = await alice.command('felli hotseat');
  const { updated } = await alice.press(message, 'c2-c3');
  expect((await alice.timed({ gap: 150 }).press(message, /^[a-e]\d/)).privateText).toContain('just as you pressed');
  expect(discord.latest(message)).toEqual(updated);
});

test('a double tap passes one turn against the computer, which answers between the taps', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await alice.command('psynthesis solo', { level: 'easy', color: 'red', style: 'text' });
  let board = await settledBoard(parlor, alice);
  while (!labelsOf(board).includes('End turn')) {
    await alice.press(board, suggestedOn(board).custom_id);
    board = await settledBoard(parlor, alice);
  }
  await alice.press(board, 'End turn');
  await parlor.idle();
  const before = await storedGame(parlor, alice);
  expect((await alice.timed({ gap: 200 }).press(board, 'End turn')).privateText).toContain('just as you pressed');
  await parlor.idle();
  expect(await storedGame(parlor, alice)).toEqual(before);
});

test("a tap just after another player's switch of words costs no life", async () => {
  const { alice, bob, carol, discord } = await startParlor();
  const board = await startCustom(alice, ['cat', 'dog']);
  await bob.press(board, 'Word 2 ›');
  expect((await carol.timed({ gap: 250 }).press(board, 'T')).privateText).toContain('just as you pressed');
  expect(livesOf(discord.latest(board))).toEqual([4, 4]);
});

test('a new key takes no tap just after a slow redraw, and takes one that has seen it', async () => {
  const { alice, bob, carol, discord, after } = await withSlowRedraws(900);
  const board = await startCustom(alice, ['cat', 'dog']);
  await after(5000, bob).press(board, 'Word 2 ›');
  expect((await after(1100, carol).press(board, 'T')).privateText).toContain('just as you pressed');
  expect(livesOf(discord.latest(board))).toEqual([4, 4]);
  expect(wordsOf((await after(200, bob).press(board, 'D')).updated)).toEqual(['...', 'D..']);
});

test('a key that a slow redraw leaves in place takes a tap at once', async () => {
  const { alice, bob, after } = await withSlowRedraws(900);
  const board = await startCustom(alice, ['bird']);
  await after(5000, bob).press(board, 'B');
  expect(wordsOf((await after(950, bob).press(board, 'I')).updated)).toEqual(['BI..']);
});

test('a run of taps guesses nothing on the next word until the player has paused', async () => {
  const { alice, discord } = await startParlor();
  const board = await startCustom(alice, ['cat', 'dog']);
  for (const key of 'CAT') await alice.press(board, key);
  for (let tap = 0; tap < 4; tap++) await alice.timed({ gap: 180 }).press(board, 'T');
  expect(livesOf(discord.latest(board))).toEqual([4, 4]);
  await alice.timed({ gap: 400 }).press(board, 'T');
  expect(livesOf(discord.latest(board))).toEqual([4, 3]);
});

test("a double tap does not lose Felli's daily", async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const { message } = await alice.command('felli daily');
  const { game } = await tableOf(parlor, 'felli-daily', alice);
  await alice.press(message, makeMove(hintFor(game, solutionFor(game)).move));
  const before = await tableOf(parlor, 'felli-daily', alice);
  expect((await alice.timed({ gap: 250 }).press(message, /^[a-e]\d/)).privateText).toContain('just as you pressed');
  expect([before.fastest.length, await tableOf(parlor, 'felli-daily', alice)]).toEqual([1, before]);
});

test('an interaction that Discord has given up on is not played', async () => {
  const { alice, discord, idle } = await startParlor();
  await startCustom(alice, ['bird']);
  discord.inject({ error: 10062, on: 'callback' });
  await guess(alice.timed({ age: 10_000 }), 'b');
  await idle();
  expect(wordsOf((await alice.command('hangman board')).message)).toEqual(['....']);
});

test('a slow clock plays no dead interaction, even as the first after a start, and defers no live one', async () => {
  const aged = skewClock(-60_000);
  const { alice, discord, idle, restart } = await startParlor();
  const prompt = alice.timed(aged());
  await startCustom(prompt, ['bird']);
  await restart();
  discord.inject({ error: 10062, on: 'callback' });
  await guess(alice.timed(aged(20_000)), 'b');
  await idle();
  const live = await guess(prompt, 'i');
  expect([live.deferred, wordsOf(live.message)]).toEqual([false, ['.I..']]);
});

test('a fast clock costs one deferral and no move, and a form is asked for again', async () => {
  const aged = skewClock(3_600_000);
  const { alice, idle } = await startParlor();
  const behind = alice.timed(aged());
  expect((await behind.command('hangman start', { custom: true })).privateText).toContain('Try again');
  await startCustom(behind, ['bird']);
  await idle();
  const prompt = await guess(behind, 'b');
  expect([prompt.deferred, wordsOf(prompt.message)]).toEqual([false, ['B...']]);
  const late = await guess(alice.timed(aged(3_600_000)), 'i');
  expect([late.deferred, wordsOf(late.message)]).toEqual([true, ['BI..']]);
});

test.for([false, true])(
  'a typed move gets its one board over a dropped connection (arrived: %s)',
  async (afterEffect) => {
    const { alice, discord, idle } = await startParlor();
    await alice.command('felli hotseat');
    await idle();
    discord.inject({ error: 'drop', afterEffect, on: 'callback' });
    await alice.command('felli move', { from: 'c2', to: 'c3' });
    await idle();
    expect(alice.messages().map((message) => [textOf(message), message.attachments.length])).toEqual([
      [expect.stringContaining('the board has moved'), 0],
      [expect.stringContaining('White played `c2-c3`'), 1],
    ]);
  },
);

test('after two lost replies the apology does not replace the board', async () => {
  const { alice, discord, idle } = await startParlor({ expectErrors: true });
  const board = await startCustom(alice, ['bird']);
  await idle();
  for (const afterEffect of [true, false]) discord.inject({ error: 'drop', afterEffect, on: 'callback' });
  await alice.press(board, 'B');
  await idle();
  expect(wordsOf(discord.latest(board))).toEqual(['B...']);
  expect(alice.messages().map((message) => message.private)).toEqual([false, true]);
});

test.for([400001, 20009, 50045])('after %i a board and a record go as text', async (error) => {
  const { alice, discord } = await startParlor();
  discord.inject({ error, on: 'callback' });
  const { message } = await alice.command('felli hotseat');
  expect([message.private, message.attachments]).toEqual([false, []]);
  await alice.press(message, 'c2-c3');
  discord.inject({ error, on: 'callback' });
  expect((await alice.command('felli export')).privateText).toContain('"moves":["c2-c3"]');
});

test('AutoMod is named, and is no error of ours', async () => {
  const { alice, discord } = await startParlor();
  await startCustom(alice, ['bird']);
  discord.inject({ error: 200000, on: 'callback' });
  expect((await guess(alice, 'b')).privateText).toContain('AutoMod');
});

test("in the bot's DM an old board is retired, and 30046 is not waited out", async () => {
  const { alice, discord, idle, clock } = await startParlor();
  const inDm = alice.in(dmOf(alice.player));
  const first = await startCustom(inDm, ['bird']);
  await idle();
  await clock.advance(16 * 60_000);
  await guess(inDm, 'b');
  await idle();
  expect(discord.latest(first).embeds).toEqual([]);
  await clock.advance(16 * 60_000);
  discord.inject({ error: 30046, retryAfter: 50, on: 'channelEdit' });
  const { message } = await guess(inDm, 'i');
  await idle();
  expect(discord.calls.at(-1).code).toBe(30046);
  expect(wordsOf((await inDm.press(message, 'R')).updated)).toEqual(['BIR.']);
});
