import { describe, expect, test, vi } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { pointsOf, startGame } from '../../../src/games/felli/index.js';
import { movesFor } from '../../../src/games/felli/moves.js';
import { forEachPosition } from '../../../src/games/felli/solver.js';
import { buttonsOf, CHANNELS, channel, labelsOf, textOf } from '../../../src/playground/index.js';
import { felliLook } from '../../../src/render/felli/look.js';
import { BEFORE_A_CHAIN } from '../../games/felli/games.js';
import { placeFor, roomsOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, movesOn, pressMoves, standingOf, startDuel, tablesOf, typeMove } from './helpers.js';

describe('a whole challenge', () => {
  test('by buttons takes one call a move, and is rated once', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const board = await startDuel(alice, bob);
    for (const [index, move] of BLOCKADE.entries()) {
      const { calls, updated } = await [alice, bob][index % 2].press(board, move);
      await parlor.idle();
      expect([calls.length, updated.attachments.length]).toEqual([1, 1]);
    }
    const last = parlor.discord.latest(board);
    expect(textOf(last)).toMatch(/Bob\*\* wins\. White has no move left/);
    expect(last.attachments[0].alt).toMatch(/White: a1, c1, c2, d2, e1\..*Black wins/);
    expect(labelsOf(last)).toEqual(['Rematch', 'Review', 'Export']);
    expect([await standingOf(parlor, alice), await standingOf(parlor, bob)]).toMatchObject([{ lost: 1 }, { won: 1 }]);
  });

  test('by options, as text, ends with the last piece taken', async () => {
    const parlor = await startParlor();
    const { alice, bob, discord } = parlor;
    const first = await startDuel(alice, bob, { variant: 'forced', style: 'text' });
    const answers = [];
    for (const [index, move] of `${BEFORE_A_CHAIN} a5xc3xa1 c1xc3 d4xb2 e1-c1 a1xe1`.split(' ').entries()) {
      const { text, message } = await typeMove([alice, bob][index % 2], move);
      answers.push({ text, message });
    }
    await parlor.idle();
    expect(answers[15].text).toMatch(/1 \[B\]-----.*Pieces: White 2, Black 4.*`a5xc3xa1`, taking b2 and b4/s);
    expect(answers.at(-1).text).toMatch(/Bob\*\* wins\. White has no piece left/);
    expect(answers.flatMap(({ message }) => message.attachments)).toEqual([]);
    expect(textOf(discord.latest(first))).toMatch(/has moved/);
    expect(await standingOf(parlor, bob)).toBeUndefined();
  });
});

describe('a move', () => {
  test('has a button, with captures first and marked', async () => {
    const { alice, bob } = await startParlor();
    const board = await pressMoves([alice, bob], await startDuel(alice, bob), ['c2-c3', 'c4xc2']);
    expect(buttonsOf(board)[0]).toMatchObject({ label: 'c1xc3', emoji: { name: '⚔️' } });
    expect(buttonsOf(board).filter(({ emoji }) => emoji)).toHaveLength(1);
    expect(movesOn(board)).toEqual(['c1xc3', 'b2-c3', 'd2-c3']);
  });

  test('has a button even where there are 17, beside a draw offer', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    let setup = null;
    forEachPosition((white, black) => {
      if (!setup && movesFor(white, black, 'simple').length === 17)
        setup = { white: pointsOf(white), black: pointsOf(black) };
    });
    await startDuel(alice, bob);
    const state = startGame({ variant: 'simple', first: 'white', setup });
    await roomsOf(parlor, 'felli')
      .at(placeFor(alice))
      .change((room) => room.put({ ...room.tables[0], state }));
    const { message } = await bob.command('felli draw');
    expect(movesOn(message)).toHaveLength(17);
    expect(labelsOf(message).slice(17)).toEqual(['Claim win', 'Accept draw', 'Decline', 'Withdraw', 'Resign']);
  });

  test('is suggested as it is typed, to the player on turn', async () => {
    const { alice, bob } = await startParlor();
    await pressMoves([alice, bob], await startDuel(alice, bob, { variant: 'forced' }), BEFORE_A_CHAIN.split(' '));
    expect((await bob.autocomplete('felli move', { from: '' })).choices).toEqual([{ name: 'a5', value: 'a5' }]);
    expect((await bob.autocomplete('felli move', { from: 'A5', to: 'C' })).choices).toEqual([
      { name: 'c3 a1 (takes b2 and b4)', value: 'c3 a1' },
    ]);
    expect((await bob.autocomplete('felli move', { from: 'a5', to: 'd' })).choices).toEqual([]);
    expect((await alice.autocomplete('felli move', { from: '' })).choices).toEqual([]);
  });

  test('that is illegal is refused in private with its reason, and a sloppy one is played', async () => {
    const { alice, bob, carol } = await startParlor();
    await pressMoves([alice, bob], await startDuel(alice, bob, { variant: 'forced' }), ['b2-c3', 'd4xb2']);
    for (const [from, to, reason] of [
      ['b2', 'c3', /not your piece/],
      ['a1', 'c2', /not on a line/],
      ['a1', 'c1', /occupied/],
      ['d2', 'c3', /capture is compulsory: play `a1xc3`/],
      ['@everyone', 'c3', /cannot read `@everyone`/],
    ]) {
      expect(await alice.command('felli move', { from, to })).toMatchObject({
        privateText: expect.stringMatching(reason),
        posted: [],
        pings: [],
      });
    }
    expect((await typeMove(carol, 'a1xc3')).privateText).toMatch(/not playing Felli/);
    expect((await alice.command('felli move', { from: ' A 1', to: 'C3 ' })).text).toMatch(/played `a1xc3`/);
  });

  test('by a bystander, out of turn or after the end gets a private reason', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    const board = await startDuel(alice, bob);
    for (const label of labelsOf(board)) expect((await carol.press(board, label)).privateText).toMatch(/only watch/);
    expect((await bob.press(board, 'b2-c3')).privateText).toMatch(/not your turn/);
    await pressMoves([alice, bob], board, BLOCKADE);
    const late = await alice.raw.press(board, 'b2-c3');
    await parlor.idle();
    expect(late.privateText).toMatch(/has ended/);
  });

  test('pressed twice before the first reply is played once', async () => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli hotseat');
    parlor.faults.delay = 20;
    await Promise.all([1, 2].map(() => parlor.alice.raw.press(message, 'c2-c3')));
    await parlor.idle();
    expect(await tablesOf(parlor, parlor.alice)).toMatchObject([{ state: { moves: ['c2-c3'] } }]);
    expect(movesOn(parlor.discord.latest(message))).toEqual(['c4xc2']);
  });

  test('on an outdated board is not played even if it is legal, and that board catches up', async () => {
    const parlor = await startParlor();
    // Where the bot cannot shrink a board from before a restart.
    const [alice, bob] = [parlor.alice.in(CHANNELS.groupDm), parlor.bob.in(CHANNELS.groupDm)];
    const old = await startDuel(alice, bob);
    await parlor.restart();
    await typeMove(alice, 'c2-c3');
    const { message: fresh } = await typeMove(bob, 'c4xc2');
    expect(movesOn(fresh)).toContain('b2-c3');
    const answer = await alice.press(old, 'b2-c3');
    await parlor.idle();
    expect([answer.privateText, movesOn(answer.updated)]).toEqual([
      expect.stringMatching(/out of date/),
      movesOn(fresh),
    ]);
    expect((await alice.press(old, 'b2-c3')).text).toMatch(/played `b2-c3`/);
  });

  test('on a board that is ahead of its table, as after a restore, is not played', async () => {
    const parlor = await startParlor();
    const { alice, bob, faults } = parlor;
    const board = await startDuel(alice, bob);
    const backup = await parlor.stored();
    await pressMoves([alice, bob], board, ['c2-c3', 'c4xc2']);
    await parlor.restart();
    for (const [key, text] of backup) await faults.backend.set(key, text);
    const answer = await alice.press(board, 'b2-c3');
    await parlor.idle();
    expect(answer.privateText).toMatch(/out of date/);
    expect(await tablesOf(parlor, alice)).toMatchObject([{ state: { moves: [] } }]);
  });

  test('works after a restart, after 16 minutes, and on a store that takes 4 seconds', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock, faults, discord } = parlor;
    const board = await startDuel(alice, bob);
    await parlor.restart();
    expect((await alice.press(board, 'b2-c3')).text).toMatch(/played `b2-c3`/);
    await parlor.idle();
    await clock.advance(16 * MINUTE);
    faults.delay = 2000;
    expect((await bob.press(board, 'd4xb2')).deferred).toBe(true);
    await parlor.idle();
    faults.delay = 0;
    expect(textOf(discord.latest(board))).toMatch(/played `d4xb2`/);
  });
});

describe('the board', () => {
  test('comes back when deleted, and keeps a new style', async () => {
    const { alice, bob, discord } = await startParlor();
    discord.deleteMessage(await startDuel(alice, bob));
    const { message } = await bob.command('felli board', { style: 'text' });
    const { updated } = await alice.press(message, 'c2-c3');
    expect([textOf(updated), updated.attachments]).toEqual([expect.stringContaining('[W]'), []]);
  });

  test('that ends a game keeps its names and its place, after a double tap and after `board`', async () => {
    const parlor = await startParlor();
    const { alice, carol, discord } = parlor;
    const { message } = await alice.command('felli hotseat', { player1: 'Ann', player2: 'Ben' });
    const before = await pressMoves([alice], message, BLOCKADE.slice(0, -1));
    const { updated: last } = await alice.press(message, BLOCKADE.at(-1));
    await alice.raw.press(before, BLOCKADE.at(-1));
    expect((await carol.command('felli board', { style: 'text' })).text).toMatch(/W ----- W.*Player 2\*\* wins/s);
    await parlor.idle();
    expect(textOf(discord.latest(message))).toBe(textOf(last));
    expect((await alice.press(message, 'Rematch')).text).toMatch(/Ben\*\* to move/);
  });

  test('that a bystander gets is a game rather than a newer challenge', async () => {
    const { alice, bob, carol, admin, clock } = await startParlor();
    await startDuel(alice, bob);
    await clock.advance(MINUTE);
    await admin.command('felli challenge');
    expect((await carol.command('felli board')).text).toMatch(/Alice\*\* to move/);
  });

  test('can be watched, and a bystander’s style is theirs alone', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol } = parlor;
    expect((await carol.command('felli board')).privateText).toMatch(/felli solo/);
    await startDuel(alice, bob);
    expect((await carol.command('felli board')).privateReplies[0].attachments).toHaveLength(1);
    expect((await carol.command('felli board', { style: 'text' })).privateText).toMatch(/W ----- W/);
    expect(await tablesOf(parlor, alice)).toMatchObject([{ style: 'image' }]);
  });

  test('is text where the bot may attach nothing, and so is the record', async () => {
    const alice = (await startParlor()).alice.in(channel('bare', { appPermissions: [] }));
    const { message } = await alice.command('felli hotseat');
    const { updated } = await alice.press(message, 'c2-c3');
    expect([textOf(updated), updated.attachments]).toEqual([expect.stringContaining('[W]'), []]);
    expect((await alice.command('felli export')).privateText).toContain('"moves":["c2-c3"]');
  });

  test('is text when drawing fails, and the move stands', async () => {
    const { alice } = await startParlor({ expectErrors: true });
    const { message } = await alice.command('felli hotseat');
    vi.spyOn(felliLook, 'picture').mockRejectedValueOnce(new Error('No ink'));
    expect((await alice.press(message, 'c2-c3')).text).toContain('[W]');
    expect((await alice.press(message, 'c4xc2')).updated.attachments).toHaveLength(1);
  });

  test.each([
    ['_a_b_', '\\_a\\_b\\_'],
    ['**x**', '\\*\\*x\\*\\*'],
    ['@everyone', '\\@everyone'],
    ['小明', '小明'],
    ['🐱🐶', '🐱🐶'],
  ])('shows the hot-seat name %s as typed', async (name, shown) => {
    const { alice } = await startParlor();
    const { text, pings } = await alice.command('felli hotseat', { player1: name });
    expect(text).toContain(`White: **${shown}**\n⚫ Black: **Player 2**`);
    expect(pings).toEqual([]);
  });

  test('takes no invisible hot-seat name', async () => {
    const { alice } = await startParlor();
    expect((await alice.command('felli hotseat', { player2: '\u200b\u3164' })).privateText).toMatch(
      /`player2` needs a name/,
    );
  });
});

describe('a player who lets a turn wait', () => {
  const reminders = (actor) =>
    actor
      .messages()
      .map(textOf)
      .filter((text) => text.includes('it is your turn'));

  test('is pinged once after two minutes, with a link to the board', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock } = parlor;
    const board = await startDuel(alice, bob);
    await clock.advance(MINUTE);
    await alice.press(board, 'b2-c3');
    const last = await alice.press(board, 'Offer draw');
    await parlor.idle();
    await clock.advance(2 * MINUTE - 1);
    expect(reminders(bob)).toEqual([]);
    await clock.advance(1);
    await bob.command('felli board');
    await clock.advance(10 * MINUTE);
    expect(last.pings).toEqual([bob.player.id]);
    expect(reminders(bob)).toEqual([expect.stringMatching(`https://discord.com/channels/.*/${board.id}$`)]);
  });

  test('is left alone once the game is over, and in a game of their own', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, clock } = parlor;
    await startDuel(alice, bob);
    await bob.command('felli resign');
    await carol.command('felli solo');
    await parlor.idle();
    await clock.advance(3 * MINUTE);
    expect(reminders(alice)).toEqual([]);
  });
});

test('/help teaches Felli with a picture, and starts a game', async () => {
  const { alice } = await startParlor();
  const { message, privateText } = await alice.command('help', { game: 'felli' });
  expect([privateText, message.attachments.length]).toEqual([expect.stringMatching(/Step.*Jump/s), 1]);
  expect(movesOn((await alice.press(message, 'Play Felli')).posted[0]).length).toBeGreaterThan(0);
});
