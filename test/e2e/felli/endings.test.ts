import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { checkLine } from '../../../src/games/duel/record.js';
import { outcomeOf } from '../../../src/games/felli/index.js';
import { CHANNELS, labelsOf, menusOf, textOf } from '../../../src/playground/index.js';
import { randomGame } from '../../games/felli/games.js';
import { CHECKERS } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { BLOCKADE, movesOn, pressMoves, recordOf, standingOf, startDuel, tablesOf, typeMove } from './helpers.js';

/** The moves of a random game that White starts and that ends by this rule. */
function movesEndingIn(reason) {
  for (let seed = 0; ; seed++) {
    const game = randomGame('simple', seed).at(-1);
    if (game.settings.first === 'white' && outcomeOf(game).reason === reason) return game.moves;
  }
}

const byMoves =
  (reason) =>
  ({ alice, bob }, board) =>
    pressMoves([alice, bob], board, movesEndingIn(reason));

/** A game is rated once both have moved. */
const afterATurnEach = (end) => async (parlor, board) => {
  await pressMoves([parlor.alice, parlor.bob], board, BLOCKADE.slice(0, 2));
  return end(parlor);
};

const ENDINGS = [
  ['no-pieces', /wins\. \w+ has no piece left/, byMoves('no-pieces')],
  ['no-moves', /wins\. \w+ has no move left/, byMoves('no-moves')],
  ['repetition', /A draw.*third time/, byMoves('repetition')],
  ['no-captures', /A draw.*50 turns/, byMoves('no-captures')],
  [
    'resign',
    /Alice\*\* wins\. Black resigned/,
    afterATurnEach(async ({ bob }) => (await bob.command('felli resign')).message),
  ],
  [
    'agreed',
    /A draw.*agreed/,
    afterATurnEach(async ({ alice, bob }) => {
      await alice.command('felli draw');
      return (await bob.command('felli draw')).message;
    }),
  ],
  [
    'timeout',
    /Bob\*\* wins\. White ran out of time/,
    afterATurnEach(async ({ bob, clock }) => {
      await clock.advance(5 * MINUTE);
      return (await bob.command('felli claim')).message;
    }),
  ],
];

test.each(ENDINGS)('the ending %s is shown, counted, exported and frees the seats', async (how, line, end) => {
  const parlor = await startParlor();
  const { alice, bob, discord } = parlor;
  const last = await end(parlor, await startDuel(alice, bob, { style: 'text', clock: '5m' }));
  expect([textOf(last), movesOn(last)]).toEqual([expect.stringMatching(line), []]);
  const replayed = await checkLine(JSON.stringify(await recordOf(alice)), CHECKERS, false);
  expect(replayed.how).toBe(how);
  const column = { white: 'won', black: 'lost', draw: 'drawn' }[replayed.result];
  expect(await standingOf(parlor, alice)).toMatchObject({ won: 0, lost: 0, drawn: 0, [column]: 1 });
  expect(movesOn(await startDuel(bob, alice))).toHaveLength(3);
  expect(textOf(discord.latest(last))).toMatch(line);
});

test('the board warns before a draw by the rules', async () => {
  const parlor = await startParlor();
  const { message } = await parlor.alice.command('felli hotseat', { style: 'text' });
  const warned = await pressMoves([parlor.alice], message, movesEndingIn('no-captures').slice(0, -1));
  expect(textOf(warned)).toContain('A draw in 1 turn, unless a piece is taken.');
  const { message: other } = await parlor.bob.command('felli hotseat', { style: 'text' });
  const moves = 'b2-c3 d4xb2 a1xc3 e5-d4 c1-a1 d4-e5 a1-c1'.split(' ');
  expect(textOf(await pressMoves([parlor.bob], other, moves))).toContain('This position has stood twice.');
});

describe('the Resign button', () => {
  test('asks first, and then ends the game on its board', async () => {
    const parlor = await startParlor();
    const { alice, bob, discord } = parlor;
    const board = await pressMoves([alice, bob], await startDuel(alice, bob), BLOCKADE.slice(0, 2));
    await alice.press((await alice.press(board, 'Resign')).privateReplies[0], 'Keep playing');
    expect(await tablesOf(parlor, alice)).toHaveLength(1);
    const [question] = (await alice.press(board, 'Resign')).privateReplies;
    await Promise.all([1, 2].map(() => alice.raw.press(question, 'Yes, resign')));
    await parlor.idle();
    expect(textOf(discord.latest(board))).toMatch(/Bob\*\* wins\. White resigned/);
    expect(await standingOf(parlor, bob)).toMatchObject({ won: 1 });
  });

  test.each([
    ['edits the board', CHANNELS.general, 0],
    ['posts the last board where it cannot edit', CHANNELS.groupDm, 1],
  ])('after a restart %s, for the hot-seat side that asked', async (_, channel, posts) => {
    const parlor = await startParlor();
    const alice = parlor.alice.in(channel);
    const { message: board } = await alice.command('felli hotseat');
    const [question] = (await alice.press(board, 'Resign')).privateReplies;
    await alice.press(board, 'c2-c3');
    await parlor.restart();
    const answer = await alice.press(question, 'Yes, resign');
    await parlor.idle();
    expect(answer.posted).toHaveLength(posts);
    expect(textOf(answer.posted[0] ?? parlor.discord.latest(board))).toMatch(/Player 2\*\* wins\. White resigned/);
    expect(await standingOf(parlor, alice)).toBeUndefined();
  });
});

describe('a draw offer', () => {
  test('is for the opponent to decline or accept', async () => {
    const { alice, bob } = await startParlor();
    const board = await startDuel(alice, bob);
    expect((await alice.press(board, 'Offer draw')).text).toMatch(/Alice\*\* offers a draw/);
    expect((await alice.press(board, 'Accept draw')).privateText).toMatch(/your own offer/);
    expect((await alice.command('felli draw')).privateText).toMatch(/offer stands/);
    expect((await bob.press(board, 'Decline')).text).not.toMatch(/offers/);
    await alice.press(board, 'Offer draw');
    expect((await bob.press(board, 'Accept draw')).text).toMatch(/A draw/);
  });

  test('outdates no move, outlasts its maker’s turn, and lapses with the opponent’s', async () => {
    const parlor = await startParlor();
    const { alice, bob } = parlor;
    const board = await startDuel(alice, bob);
    await alice.press(board, 'Offer draw');
    const { updated: offered } = await alice.raw.press(board, 'b2-c3');
    expect(textOf(offered)).toMatch(/played `b2-c3`.*offers a draw/s);
    expect(labelsOf((await bob.press(board, 'd4xb2')).updated)).toContain('Offer draw');
    await bob.raw.press(offered, 'Accept draw');
    expect(await tablesOf(parlor, alice)).toMatchObject([{ proposer: null }]);
  });

  test('in a hot-seat game needs only a confirmation', async () => {
    const parlor = await startParlor();
    const { message: board } = await parlor.alice.command('felli hotseat');
    await parlor.alice.press((await parlor.alice.press(board, 'Draw')).privateReplies[0], 'Yes, end it');
    await parlor.idle();
    expect(textOf(parlor.discord.latest(board))).toMatch(/A draw/);
  });
});

test('a win is claimed only by the waiting player, past the deadline of this very turn', async () => {
  const parlor = await startParlor();
  const { alice, bob, carol, clock } = parlor;
  const board = await startDuel(alice, bob, { clock: '5m' });
  await clock.advance(6 * MINUTE);
  expect((await alice.press(board, 'Claim win')).privateText).toMatch(/It is your turn/);
  const { text } = await alice.press(board, 'b2-c3');
  expect(text).toContain(`<t:${(clock.now() + 5 * MINUTE) / 1000}:R>`);
  await clock.advance(5 * MINUTE - 1);
  await bob.press(board, 'Offer draw');
  expect((await alice.press(board, 'Claim win')).privateText).toMatch(/still has time/);
  await clock.advance(1);
  expect((await alice.press(board, 'Claim win')).text).toMatch(/Alice\*\* wins\. Black ran out of time/);
  await carol.command('felli solo');
  expect((await carol.command('felli claim')).privateText).toMatch(/Only a challenge has a clock/);
});

test.each([1, 2, 3, 4])('a result counts once when write %i of the last move fails', async (nth) => {
  const parlor = await startParlor({ expectErrors: true });
  const { alice, bob, faults } = parlor;
  await pressMoves([alice, bob], await startDuel(alice, bob, { style: 'text' }), BLOCKADE.slice(0, -1));
  await faults.failWrite(nth);
  await typeMove(bob, BLOCKADE.at(-1));
  await parlor.restart();
  await typeMove(bob, BLOCKADE.at(-1));
  expect([await standingOf(parlor, alice), await standingOf(parlor, bob)]).toMatchObject([{ lost: 1 }, { won: 1 }]);
});

test('/tables lists a duel, and a moderator closes it with no result', async () => {
  const parlor = await startParlor();
  const { alice, bob, moderator, discord } = parlor;
  const board = await startDuel(alice, bob);
  const { message, text } = await moderator.command('tables');
  expect(text).toMatch(/Alice.* v .*Bob.*White to move/);
  const menu = menusOf(message).at(-1);
  await moderator.select(message, menu.options[0].value, menu.custom_id);
  await parlor.idle();
  expect(textOf(discord.latest(board))).toMatch(/a moderator closed/);
  expect([await tablesOf(parlor, alice), await standingOf(parlor, alice)]).toEqual([[], undefined]);
});
