import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { BOT, buttonsOf, CHANNELS, labelsOf, PLAYERS, player, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import {
  AS_WHITE,
  BLOCKADE,
  movesOn,
  pressMoves,
  standingOf,
  startDuel,
  startSolo,
  tablesOf,
  typeMove,
} from './helpers.js';

describe('a challenge', () => {
  test('pings its guest, shows its settings, and is for the guest alone to answer', async () => {
    const { alice, bob, carol } = await startParlor();
    const options = { opponent: bob.player, color: 'black', first: 'opponent', variant: 'forced', clock: '5m' };
    const { message, pings, text } = await alice.command('felli challenge', options);
    expect(pings).toEqual([bob.player.id]);
    expect(text).toMatch(/White: \*\*Bob.*Black: \*\*Alice.*White starts.*compulsory.*5 minutes a turn.*Not rated/s);
    expect(labelsOf(message)).toEqual(['Accept', 'Decline', 'Withdraw']);
    expect((await carol.press(message, 'Accept')).privateText).toMatch(/for someone else/);
    for (const actor of [alice, bob]) expect((await typeMove(actor, 'b2-c3')).privateText).toMatch(/not begun.*Accept/);
    expect((await carol.press(message, 'Decline')).privateText).toMatch(/not yours/);
    expect((await alice.press(message, 'Accept')).privateText).toMatch(/your own challenge/);
    expect(textOf((await bob.press(message, 'Accept')).updated)).toMatch(/Bob\*\* to move\. Deadline: <t:\d+:R>/);
  });

  test('leaves colours and the first move to chance by default', async () => {
    const { alice } = await startParlor();
    const seen = new Set();
    for (let count = 0; count < 24; count++) {
      const { text } = await alice.command('felli challenge');
      seen.add(/(\w+): \*\*Alice.*?(\w+) starts/s.exec(text).slice(1).join());
    }
    expect(seen.size).toBe(4);
  });

  test('open to anyone seats one of two who accept at once', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, faults } = parlor;
    const { message, pings } = await alice.command('felli challenge');
    expect([pings, labelsOf(message)]).toEqual([[], ['Accept', 'Withdraw']]);
    faults.delay = 20;
    const answers = await Promise.all([bob, bob, carol].map((actor) => actor.raw.press(message, 'Accept')));
    await parlor.idle();
    expect(answers.map(({ privateText }) => privateText)).toEqual([
      '',
      expect.stringMatching(/already begun/),
      expect.stringMatching(/Someone else/),
    ]);
    expect(await tablesOf(parlor, alice)).toMatchObject([{ begun: true, seating: { guest: bob.player.id } }]);
  });

  test.each([
    ['bob', 'Decline', /Bob\*\* declined/],
    ['alice', 'Withdraw', /Alice\*\* withdrew/],
  ])('is called off when %s presses %s', async (who, label, line) => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli challenge', { opponent: PLAYERS.bob });
    const { updated } = await parlor[who].press(message, label);
    expect([textOf(updated), labelsOf(updated)]).toEqual([expect.stringMatching(line), []]);
    expect(await tablesOf(parlor, parlor.alice)).toEqual([]);
  });

  test('that is never answered blocks nobody, and expires after an hour', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock } = parlor;
    const { message } = await alice.command('felli challenge', { opponent: bob.player });
    for (const actor of [alice, bob]) expect(movesOn(await startSolo(actor))).toHaveLength(3);
    await clock.advance(HOUR - 1);
    expect(await tablesOf(parlor, alice)).toHaveLength(3);
    await clock.advance(1);
    expect(textOf(parlor.discord.latest(message))).toMatch(/no longer open/);
    const late = await bob.raw.press(message, buttonsOf(message)[0].custom_id);
    await parlor.idle();
    expect([late.privateText, labelsOf(late.updated)]).toEqual([expect.stringMatching(/expired/), []]);
  });

  test('replaces its sender’s earlier one', async () => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli challenge');
    await parlor.alice.command('felli challenge', { opponent: PLAYERS.bob });
    await parlor.idle();
    expect(textOf(parlor.discord.latest(message))).toMatch(/made way/);
    expect(await tablesOf(parlor, parlor.alice)).toHaveLength(1);
  });

  test('to yourself or another bot is refused, and to this bot is a solo game', async () => {
    const parlor = await startParlor();
    const challenge = (opponent) => parlor.alice.command('felli challenge', { opponent, ...AS_WHITE });
    expect((await challenge(PLAYERS.alice)).privateText).toMatch(/yourself.*hotseat/);
    expect((await challenge(PLAYERS.otherBot)).privateText).toMatch(/Other bots/);
    expect((await challenge(BOT)).text).toMatch(/Computer\*\* \(medium\)/);
    await parlor.alice.command('felli resign');
    expect(await standingOf(parlor, parlor.alice)).toMatchObject({ lost: 0, mu: 25, solo: { medium: { lost: 1 } } });
  });
});

describe('seats', () => {
  test('two tables run in one channel, and typed moves find their own', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, admin } = parlor;
    await startDuel(alice, bob);
    await startDuel(carol, admin);
    for (const [actor, move] of [
      [alice, 'b2-c3'],
      [carol, 'c2-c3'],
      [admin, 'c4xc2'],
      [bob, 'd4xb2'],
    ])
      await typeMove(actor, move);
    const moves = (await tablesOf(parlor, alice)).map(({ state }) => state.moves.join(' '));
    expect(moves).toEqual(['b2-c3 d4xb2', 'c2-c3 c4xc2']);
  });

  test('a player in a duel can start or accept no other in that channel', async () => {
    const { alice, bob, carol, admin } = await startParlor();
    const { message: alices } = await alice.command('felli challenge');
    await startDuel(bob, alice);
    const { message: carols } = await carol.command('felli challenge');
    expect((await alice.command('felli solo')).privateText).toMatch(/already playing/);
    expect((await bob.press(carols, 'Accept')).privateText).toMatch(/already playing/);
    const late = await admin.raw.press(alices, 'Accept');
    await expect.poll(() => late.privateText).toMatch(/withdrawn/);
  });

  test('a thread, its parent and a DM have games of their own', async () => {
    const parlor = await startParlor();
    const actors = [CHANNELS.general, CHANNELS.thread, CHANNELS.dm].map((channel) => parlor.alice.in(channel));
    const moves = ['b2-c3', 'c2-c3', 'd2-c3'];
    for (const actor of actors) await actor.command('felli hotseat');
    for (const [index, actor] of actors.entries()) await typeMove(actor, moves[index]);
    for (const [index, actor] of actors.entries()) {
      expect(await tablesOf(parlor, actor)).toMatchObject([{ state: { moves: [moves[index]] } }]);
    }
  });

  test('one press ends a forgotten solo game in favour of a new one', async () => {
    const parlor = await startParlor();
    const { alice, discord } = parlor;
    const old = await startSolo(alice);
    const question = await alice.command('felli hotseat', { player1: 'Ann', player2: 'Ben' });
    expect(question.privateText).toMatch(/still have a solo game/);
    expect((await alice.command('tables')).text).not.toMatch(/Ann/);
    const answer = await alice.press(question.message, /End it/);
    await parlor.idle();
    expect(textOf(answer.posted[0])).toMatch(/Ann\*\* to move/);
    expect(labelsOf(discord.latest(old))).toEqual([]);
    expect(await tablesOf(parlor, alice)).toMatchObject([{ seating: { mode: 'hotseat' } }]);
    expect(await standingOf(parlor, alice)).toBeUndefined();
  });

  test('solo games on both sides give way to a challenge, and each player is told first', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    await Promise.all([alice, bob].map((actor) => startSolo(actor)));
    const challenge = await alice.command('felli challenge', { opponent: bob.player, ...AS_WHITE });
    await parlor.idle();
    expect(challenge.privateText).toMatch(/goes on until this challenge is accepted/);
    const question = await bob.press(challenge.message, 'Accept');
    expect(await tablesOf(parlor, alice)).toHaveLength(3);
    const answer = await bob.press(question.message, /End it/);
    await parlor.idle();
    expect(movesOn(answer.posted[0])).toHaveLength(3);
    expect(await tablesOf(parlor, alice)).toMatchObject([{ begun: true, seating: { mode: 'challenge' } }]);
  });

  test('a channel holds 25 tables, and an idle solo game makes way where a duel does not', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, discord, clock } = parlor;
    await startDuel(alice, bob, { style: 'text' });
    for (let number = 1; number < 25; number++)
      await startSolo(discord.actor(player(`Player ${number}`)), { style: 'text' });
    expect((await carol.command('felli solo')).privateText).toMatch(/25 tables/);
    const seated = discord.actor(player('Player 24'));
    const swap = await seated.press((await seated.command('felli hotseat')).message, /End it/);
    await parlor.idle();
    expect(movesOn(swap.posted[0])).toHaveLength(3);
    await clock.advance(10 * MINUTE);
    expect(movesOn(await startSolo(carol))).toHaveLength(3);
    const tables = await tablesOf(parlor, alice);
    expect([tables.length, tables[0].host]).toEqual([25, alice.player.id]);
  });

  test('a table idle for 7 days ends, also across a restart, and frees its seats', async () => {
    const parlor = await startParlor();
    const { alice, bob, clock } = parlor;
    const board = await startDuel(alice, bob);
    await parlor.restart();
    await clock.advance(7 * DAY);
    expect(textOf(parlor.discord.latest(board))).toMatch(/White ran out of time/);
    const late = await alice.raw.press(board, buttonsOf(board)[0].custom_id);
    await parlor.idle();
    expect([late.privateText, labelsOf(parlor.discord.latest(board))]).toEqual([
      expect.stringMatching(/ended or expired/),
      ['Rematch', 'Review', 'Export'],
    ]);
    expect(movesOn(await startDuel(alice, bob))).toHaveLength(3);
    expect(await standingOf(parlor, alice)).toBeUndefined();
  });
});

describe('a rematch', () => {
  test('is an offer with sides swapped, which leaves the last board standing', async () => {
    const parlor = await startParlor();
    const { alice, bob, carol, discord } = parlor;
    const last = await pressMoves([alice, bob], await startDuel(alice, bob, { clock: '1h' }), BLOCKADE);
    expect((await carol.press(last, 'Rematch')).privateText).toMatch(/Only its players/);
    const offer = await alice.press(last, 'Rematch');
    expect(offer.pings).toEqual([bob.player.id]);
    expect(offer.text).toMatch(/rematch.*Black: \*\*Alice.*White starts.*1 hour a turn/s);
    expect((await alice.press(last, 'Rematch')).privateText).toMatch(/already offered/);
    expect((await bob.press(offer.message, 'Accept')).text).toMatch(/⚪ \*\*Bob\*\* to move/);
    expect(textOf(discord.latest(last))).toMatch(/Bob\*\* wins/);
  });

  test('begins when both press Rematch', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const last = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE);
    await bob.press(last, 'Rematch');
    expect((await alice.press(last, 'Rematch')).text).toMatch(/⚪ \*\*Bob\*\* to move/);
    expect(await tablesOf(parlor, alice)).toHaveLength(1);
  });

  test('against the computer begins at once, and once', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await startSolo(alice, { level: 'hard' });
    const { message } = await alice.command('felli resign');
    expect((await alice.press(message, 'Rematch')).text).toMatch(
      /White: \*\*Computer\*\* \(hard\).*White played.*Alice\*\* to move/s,
    );
    expect((await alice.press(message, 'Rematch')).privateText).toMatch(/already begun/);
  });

  test('keeps hot-seat names, though the store does not', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await alice.command('felli hotseat', { player1: 'Zoë 5%3A:', player2: 'Ben', color: 'black' });
    const { message } = await alice.command('felli resign');
    expect([...(await parlor.stored()).values()].join()).not.toMatch(/Zoë/);
    expect((await alice.press(message, 'Rematch')).text).toMatch(/White: \*\*Zoë 5%3A\\:\*\*\n.*Black: \*\*Ben/);
  });

  test.each(['x'.repeat(16), '\u200b\u200b', 'x'])(
    'takes no name from its id that could not be typed: %j',
    async (name) => {
      const parlor = await startParlor();
      await parlor.alice.command('felli hotseat');
      const [{ id }] = await tablesOf(parlor, parlor.alice);
      const { message } = await parlor.alice.command('felli resign');
      const { text } = await parlor.alice.raw.press(message, `felli:rematch:${id}:2:${name}:Ben`);
      expect(text).toMatch(/White: \*\*Player 2.*Black: \*\*Player 1/s);
    },
  );
});

describe('with custom names off, no hot-seat game begins with one', () => {
  const NAMES = { player1: 'Ann', player2: 'Ben' };

  async function expectNoNames(parlor, begin) {
    await parlor.admin.press((await parlor.admin.command('settings')).message, 'Turn custom names off');
    const answer = await begin();
    await parlor.idle();
    expect(textOf(answer.posted[0])).toMatch(/Player \d\*\* to move/);
    expect([...(await parlor.stored()).values(), answer.text].join()).not.toMatch(/Ann|Ben/);
  }

  test('as a rematch', async () => {
    const parlor = await startParlor();
    await parlor.alice.command('felli hotseat', NAMES);
    const { message } = await parlor.alice.command('felli resign');
    await expectNoNames(parlor, () => parlor.alice.press(message, 'Rematch'));
  });

  test('that was waiting for another game to end', async () => {
    const parlor = await startParlor();
    await startSolo(parlor.alice);
    const { message } = await parlor.alice.command('felli hotseat', NAMES);
    await expectNoNames(parlor, () => parlor.alice.press(message, /End it/));
  });

  test('as a rematch that was first asked for during another game', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    // A game in which nobody moved would make way in the archive for the solo game.
    await pressMoves([alice], (await alice.command('felli hotseat', NAMES)).message, ['b2-c3', 'd4xb2']);
    const { message } = await alice.command('felli resign');
    await startSolo(alice);
    await alice.press(message, 'Rematch');
    await alice.command('felli resign');
    await expectNoNames(parlor, () => alice.press(message, 'Rematch'));
  });
});
