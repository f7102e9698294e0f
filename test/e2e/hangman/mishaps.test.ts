import { describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/clock.js';
import { buttonsOf, CHANNELS, channel, labelsOf, player, SERVERS, textOf } from '../../../src/playground/index.js';
import * as canvas from '../../../src/render/canvas.js';
import { linesOf } from '../../../src/tables/standings/standings.js';
import { LEDGERS, placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { blocksOf, guess, livesOf, secretsOf, startCustom, wordsOf } from './helpers.js';

const KEYS = 'ABCDEFGHILMNOPRSTUWY';

describe('at the same moment', () => {
  const fifty = [...KEYS, ...KEYS, ...KEYS].slice(0, 50).map((letter, index) => ({
    letter,
    word: Math.floor(index / 20) + 1,
    guesser: player(`Player ${index}`),
  }));
  const allFifty = [`${KEYS}.`, `${KEYS}.`, KEYS.slice(0, 10) + '.'.repeat(11)];

  test('50 presses all count, at one call each, and the message ends on the newest state', async () => {
    const { alice, discord, idle } = await startParlor();
    const board = await startCustom(
      alice,
      [...'XVQ'].map((last) => KEYS + last),
    );
    const views = [board, (await alice.press(board, '2 ›')).updated, (await alice.press(board, '3 ›')).updated];
    discord.inject({ delay: 150, on: 'callback', times: 2 });
    const outcomes = await Promise.all(
      fifty.map(({ letter, word, guesser }) => discord.actor(guesser).raw.press(views[word - 1], letter)),
    );
    await idle();
    expect(wordsOf(discord.latest(board))).toEqual(allFifty);
    expect(outcomes.filter(({ failure, privateText }) => failure || privateText)).toEqual([]);
    expect(outcomes.filter(({ calls, deferred }) => calls.length > 1 && !deferred)).toEqual([]);
  });

  test('50 typed guesses all count, and leave one board, the lowest', async () => {
    const { alice, discord, idle } = await startParlor();
    await startCustom(
      alice,
      [...'XVQ'].map((last) => KEYS + last),
    );
    await Promise.all(fifty.map(({ letter, word, guesser }) => guess(discord.actor(guesser), letter, word)));
    await idle();
    const boards = alice.messages().filter(({ embeds }) => embeds.length > 0);
    expect(boards.map(wordsOf)).toEqual([allFifty]);
    expect(boards[0].id).toBe(alice.messages().at(-1).id);
  });

  test('two players send the last letter to a slow store: one result, counted once', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, faults } = parlor;
    await alice.command('hangman start', { words: 1 });
    const [secret] = await secretsOf(parlor, alice);
    const [last, ...others] = new Set(secret);
    for (const letter of others) await guess(alice, letter);
    faults.delay = 100;
    const outcomes = await Promise.all([guess(bob, last), guess(carol, last)]);
    expect(outcomes.map(({ posted, privateReplies }) => [posted.length, privateReplies.length]).sort()).toEqual([
      [0, 1],
      [1, 0],
    ]);
    const lines = await linesOf(parlor.services, LEDGERS.hangman, placeFor(alice).scope);
    expect(lines.map(({ won }) => won)).toEqual([1, 1]);
    expect(lines[0].found + lines[1].found).toBe(secret.length);
  });

  test('a key pressed twice before the first reply is one move', async () => {
    const { alice, bob, discord, idle } = await startParlor();
    const board = await startCustom(alice, ['bird']);
    const outcomes = await Promise.all([bob.raw.press(board, 'A'), bob.raw.press(board, 'A')]);
    await idle();
    expect(livesOf(discord.latest(board))).toEqual([3]);
    expect(outcomes.map(({ privateText }) => privateText).join('')).toContain('already tried');
  });

  // Discord fails a press whose id is no longer on the message, and so does `press`.
  test("a key keeps its id through another player's guess", async () => {
    const { alice, bob, carol } = await startParlor();
    const seen = await startCustom(alice, ['bird', 'bun']);
    await bob.press(seen, 'B');
    const { custom_id } = buttonsOf(seen).find(({ label }) => label === 'I');
    expect(wordsOf((await carol.press(seen, custom_id)).updated)).toEqual(['BI..', '...']);
  });

  test.each(['A', 'Word 2 ›'])('%s, pressed just too late, takes one call and leaves the credits', async (label) => {
    const { alice, bob, carol, discord, idle } = await startParlor();
    const seen = await startCustom(alice, ['bird', 'bun'], { lives: 1 });
    const { updated: last } = await bob.press(seen, 'E');
    const late = await carol.raw.press(seen, label);
    await idle();
    expect([late.privateText, late.calls.length]).toEqual([expect.stringContaining('This game is over'), 1]);
    expect(discord.latest(seen)).toBe(last);
  });

  test('two starts make one game', async () => {
    const parlor = await startParlor();
    const outcomes = await Promise.all([parlor.alice.command('hangman start'), parlor.bob.command('hangman start')]);
    const tables = outcomes.map(({ message }) => message.components[0].components[0].custom_id.split(':')[2]);
    expect(tables[0]).toBe(tables[1]);
  });
});

describe('in Discord', () => {
  test('a deleted board is brought back, and play goes on', async () => {
    const { alice, bob, discord } = await startParlor();
    discord.deleteMessage(await startCustom(alice, ['bird']));
    const { message } = await bob.command('hangman board');
    expect(wordsOf((await bob.press(message, 'B')).updated)).toEqual(['B...']);
  });

  test.each(['deleted', 'moved'])('a form whose board was %s meanwhile posts a fresh one', async (fate) => {
    const { alice, bob, carol, discord, idle } = await startParlor();
    const board = await startCustom(alice, ['bird', 'bun']);
    const { form } = await bob.press(board, 'Solve');
    if (fate === 'deleted') discord.deleteMessage(board);
    else await carol.command('hangman board');
    await idle();
    expect((await bob.submit(form, '?')).privateText).toContain('An answer has letters');
    const { posted } = await bob.submit(form, 'bird');
    await idle();
    expect(posted.map(wordsOf)).toEqual([['BIRD', '...']]);
    expect(alice.messages().filter(({ embeds }) => embeds.length > 0)).toEqual(posted);
  });

  test('no two forms share an id, as a phone would show the earlier text', async () => {
    const { alice } = await startParlor();
    const open = async () => (await alice.command('hangman start', { custom: true })).form.custom_id;
    expect(await open()).not.toBe(await open());
  });

  test('where Discord makes every answer private, each player keeps a board that stays current', async () => {
    const { alice, bob, discord, idle } = await startParlor();
    const strict = channel('strict', { server: SERVERS.withoutBot, forcesPrivate: true });
    const hers = await startCustom(alice.in(strict), ['bird']);
    const { message: first } = await guess(bob.in(strict), 'b');
    const { message: his } = await guess(bob.in(strict), 'i');
    // A private message counts as the board only once the bot has heard Discord's answer to it.
    await idle();
    expect(wordsOf((await bob.in(strict).press(his, 'R')).updated)).toEqual(['BIR.']);
    await idle();
    expect(wordsOf(discord.latest(hers))).toEqual(['BIR.']);
    expect(discord.latest(first).content).toBe('-# Multi-Hangman: the board has moved below.');
  });

  test.each([
    ['general', 'Dee'],
    ['userInstall', 'Dee'],
    ['groupDm', 'Dora'],
  ])('in %s a player with a nickname is called %s', async (where, name) => {
    const { discord } = await startParlor();
    const dora = discord.actor(player('Dora', { nickname: 'Dee' }), CHANNELS[where]);
    const board = await startCustom(dora, ['bird']);
    expect((await dora.press(board, 'B')).text).toContain(`**${name}** guessed`);
  });

  test('with no permissions, play works and pictures become text', async () => {
    const { alice, clock, idle } = await startParlor();
    const locked = alice.in(channel('locked', { appPermissions: [] }));
    const board = await startCustom(locked, ['bird'], { style: 'image' });
    expect(wordsOf((await locked.press(board, 'B')).updated)).toEqual(['B...']);
    await clock.advance(16 * MINUTE);
    expect(wordsOf((await guess(locked, 'i')).message)).toEqual(['BI..']);
    await idle();
  });

  test('when drawing fails, the move stands and the board comes as text', async () => {
    const { alice, bob, logged } = await startParlor({ expectErrors: true });
    const board = await startCustom(alice, ['bird'], { style: 'image' });
    vi.spyOn(canvas, 'drawPng').mockRejectedValueOnce(new Error('No memory'));
    const { updated } = await bob.press(board, 'B');
    expect([wordsOf(updated), updated.attachments]).toEqual([['B...'], []]);
    expect(logged.text()).toContain('A picture could not be drawn');
    expect((await bob.press(board, 'I')).updated.attachments).toHaveLength(1);
  });

  test('a thread, its parent, a DM, a group and a server without the bot each have their own game', async () => {
    const { alice } = await startParlor();
    const { general, thread, dm, groupDm, userInstall } = CHANNELS;
    const places = [general, thread, dm, groupDm, userInstall].map((where) => alice.in(where));
    for (const [index, there] of places.entries()) await startCustom(there, [`b${'o'.repeat(index + 1)}`]);
    const boards = await Promise.all(places.map(async (there) => wordsOf((await guess(there, 'b')).message)));
    expect(boards.flat()).toEqual(['B.', 'B..', 'B...', 'B....', 'B.....']);
  });

  test('16 minutes later a press still updates the board, and a typed move still shrinks it', async () => {
    const { alice, bob, clock, discord, idle } = await startParlor();
    const board = await startCustom(alice, ['bird']);
    await clock.advance(16 * MINUTE);
    expect(wordsOf((await bob.press(board, 'B')).updated)).toEqual(['B...']);
    await clock.advance(16 * MINUTE);
    await guess(bob, 'i');
    await idle();
    expect(discord.latest(board).content).toContain('the board has moved');
  });

  test('a press after the end gets a reason, shows the end, and leaves the next game alone', async () => {
    const { discord, idle, restart, ...parlor } = await startParlor();
    // Where the bot cannot shrink a board from before a restart.
    const [alice, bob] = [parlor.alice.in(CHANNELS.groupDm), parlor.bob.in(CHANNELS.groupDm)];
    const old = await startCustom(alice, ['bird']);
    await restart();
    await alice.command('hangman stop');
    await startCustom(alice, ['bun']);
    const late = await bob.press(old, 'B');
    await idle();
    expect(late.privateText).toContain('This game is over');
    expect(labelsOf(discord.latest(old))).toEqual(['Play again']);
    expect(wordsOf((await bob.command('hangman board')).message)).toEqual(['...']);
  });
});

describe('after a restart', () => {
  test('posted buttons and an open form go on', async () => {
    const { alice, bob, restart } = await startParlor();
    const board = await startCustom(alice, ['bun', 'bird']);
    await bob.press(board, 'A');
    const { form } = await bob.press(board, 'Solve');
    await restart();
    const { updated } = await bob.press(board, 'B');
    expect(blocksOf(updated)[0].map((line) => line.slice(7))).toEqual(['B..', '3 letters', 'hit  B', 'miss A']);
    expect(wordsOf((await bob.submit(form, 'bun')).updated)).toEqual(['BUN', '....']);
  });

  test('an abandoned game can be stopped by anyone, and in a week is gone by itself', async () => {
    const { alice, bob, clock, restart, discord, idle } = await startParlor();
    await startCustom(alice, ['bird']);
    const forgotten = await startCustom(alice.in(CHANNELS.games), ['bird']);
    await restart();
    await clock.advance(10 * MINUTE);
    expect((await bob.command('hangman start')).text).toContain('`/hangman stop` ends it');
    await bob.command('hangman stop');
    expect((await bob.command('hangman start')).text).toContain('Theme:');
    await clock.advance(7 * DAY);
    expect(discord.latest(forgotten).content).toContain('this table is closed');
    const late = await bob.in(CHANNELS.games).raw.press(forgotten, buttonsOf(forgotten)[0].custom_id);
    await idle();
    expect(late.privateText).toContain('This game is over');
    expect((await bob.in(CHANNELS.games).command('hangman start')).text).toContain('Theme:');
  });
});

describe('the store', () => {
  test('takes 4 seconds, and everything is still acknowledged in 3', async () => {
    const { alice, bob, carol, discord, faults, idle } = await startParlor();
    const [pressing, typing, erring] = [alice, bob.in(CHANNELS.games), carol.in(CHANNELS.thread)];
    const board = await startCustom(pressing, ['bird']);
    for (const actor of [typing, erring]) await startCustom(actor, ['bird']);
    faults.delay = 4000;
    const [, typed, refused, suggested, opened] = await Promise.all([
      pressing.press(board, 'B'),
      guess(typing, 'i'),
      guess(erring, '7'),
      typing.autocomplete('hangman guess', { letter: '' }),
      typing.command('hangman start', { custom: true }),
    ]);
    await idle();
    expect(wordsOf(discord.latest(board))).toEqual(['B...']);
    expect([typed.deferred, wordsOf(typed.message)]).toEqual([true, ['.I..']]);
    expect(refused.privateText).toContain('is not one letter');
    expect(bob.in(CHANNELS.thread).messages()).toHaveLength(1);
    expect([suggested.choices, opened.form.title]).toEqual([[], 'Secret words']);
  });

  test('is away: that is said, never "no game", and the game is there afterwards', async () => {
    const { alice, bob, faults } = await startParlor({ expectErrors: true });
    const board = await startCustom(alice, ['bird']);
    faults.isDown = true;
    const tries = [
      guess(bob, 'b'),
      bob.press(board, 'B'),
      ...['board', 'start', 'stop'].map((it) => alice.command(`hangman ${it}`)),
    ];
    for (const { privateText } of await Promise.all(tries)) expect(privateText).toContain('storage is not answering');
    faults.isDown = false;
    expect(textOf((await bob.press(board, 'B')).updated)).toContain('B...');
  });

  test('has the move before the player sees it', async () => {
    const { alice, bob, discord, faults } = await startParlor();
    const board = await startCustom(alice, ['bird']);
    const release = await faults.holdWrites();
    const writes = faults.writes;
    const pressing = bob.press(board, 'B');
    await expect.poll(() => faults.writes).toBe(writes + 1);
    await bob.command('help');
    expect(wordsOf(discord.latest(board))).toEqual(['....']);
    release();
    expect(wordsOf((await pressing).updated)).toEqual(['B...']);
  });
});

test("a bystander's change of style lasts for one board, and does not keep a game alive", async () => {
  const { alice, bob, clock } = await startParlor();
  await alice.command('hangman start', { players: 'me' });
  await clock.advance(9 * MINUTE);
  expect((await bob.command('hangman board', { style: 'image' })).message.attachments).toHaveLength(1);
  expect((await alice.command('hangman board')).message.attachments).toEqual([]);
  await clock.advance(2 * MINUTE);
  expect((await bob.command('hangman stop')).posted).toHaveLength(1);
});

test("a picture's alt text keeps a long word whole, and counts wrong answers", async () => {
  const { alice, bob } = await startParlor();
  await startCustom(alice, ['a'.repeat(30)], { style: 'image' });
  await guess(bob, 'b');
  const { message } = await bob.command('hangman solve', { answer: 'c'.repeat(30) });
  expect(message.attachments[0].alt).toMatch(/^Word 1: \S{30}, 2 lives, missed B \+ 1 answer$/);
});
