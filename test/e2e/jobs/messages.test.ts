import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { words } from '../../../src/games/common-words.js';
import { refuse } from '../../../src/games/refusal.js';
import { CHANNELS, labelsOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { movesOn, startDuel, startSolo, tablesOf, typeMove } from '../felli/helpers.js';
import { channelCalls, closeTable, forget, linkOf, outage, pass, spyOnComputer, textNow } from './helpers.js';

const TEXT = { style: 'text' };
const BUSY = refuse('busy', words.table.computerBusy);

/** A solo game in which the player has moved, and the computer has not. */
async function startOwed(parlor, actor, isSlow = false, options = TEXT) {
  const plays = spyOnComputer(isSlow);
  const board = await startSolo(actor, options);
  plays.mockResolvedValueOnce(BUSY);
  await actor.press(board, 'c2-c3');
  await parlor.idle();
  expect(movesOn(parlor.discord.latest(board))).toEqual([]);
  plays.mockClear();
  return { board, plays };
}

describe('the computer, with nobody pressing', () => {
  test.each([
    ['quick', 'text', CHANNELS.general],
    ['slow', 'image', CHANNELS.general],
    ['quick', 'text', CHANNELS.dm],
    ['quick', 'text', CHANNELS.thread],
  ])('takes up a %s turn after a restart, once, and edits the %s board (%#)', async (pace, style, place) => {
    const parlor = await startParlor();
    const alice = parlor.alice.in(place);
    const { board, plays } = await startOwed(parlor, alice, pace === 'slow', { style });
    await outage(parlor);
    const edited = parlor.discord.latest(board);
    expect(textNow(parlor, board)).toMatch(/`c2-c3`.*`c4xc2`/s);
    expect([movesOn(edited).length > 0, edited.attachments.length]).toEqual([true, style === 'image' ? 1 : 0]);
    await outage(parlor);
    await pass(parlor, MINUTE);
    const boards = alice.messages().filter((message) => !message.private);
    expect([plays.mock.calls.length, channelCalls(parlor), boards.length]).toEqual([1, [200], 1]);
  });

  test('tries again by itself when it was busy, through the token', async () => {
    const parlor = await startParlor();
    const { board } = await startOwed(parlor, parlor.alice);
    await pass(parlor, 5 * SECOND);
    expect([textNow(parlor, board), channelCalls(parlor)]).toEqual([expect.stringContaining('`c4xc2`'), []]);
  });

  test('posts a fresh board if the old one was deleted', async () => {
    const parlor = await startParlor();
    const { alice, discord } = parlor;
    const { board } = await startOwed(parlor, alice);
    discord.deleteMessage(board);
    await outage(parlor);
    const [fresh, ...others] = discord.channelPosts();
    expect([others, (await alice.command('games')).text]).toEqual([[], expect.stringContaining(linkOf(fresh))]);
    expect((await alice.press(fresh, movesOn(fresh)[0])).updated.id).toBe(fresh.id);
  });

  test('moves in a group DM too, where the next press shows it', async () => {
    const parlor = await startParlor();
    const alice = parlor.alice.in(CHANNELS.groupDm);
    const { board } = await startOwed(parlor, alice);
    await outage(parlor);
    expect([(await tablesOf(parlor, alice))[0].state.moves, channelCalls(parlor)]).toEqual([['c2-c3', 'c4xc2'], []]);
    expect((await alice.press(board, 'Continue')).text).toContain('`c4xc2`');
  });
});

describe('a message from before a restart', () => {
  const isBare = ({ discord }, message) => {
    const { embeds, attachments, components } = discord.latest(message);
    return [...embeds, ...attachments, ...components].length === 0;
  };

  test.each([
    ['while the bot is down', HOUR, 0],
    ['later', HOUR - SECOND, SECOND],
  ])('says that its challenge has expired, if that happens %s', async (_when, downFor, wait) => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli challenge');
    await outage(parlor, downFor);
    expect(isBare(parlor, message)).toBe(wait === 0);
    await pass(parlor, wait);
    expect([textNow(parlor, message), isBare(parlor, message)]).toEqual([
      '-# This Felli challenge is no longer open.',
      true,
    ]);
    await outage(parlor);
    expect(channelCalls(parlor)).toEqual([200]);
  });

  test('gives the win to the waiting player when its table lies idle for a week', async () => {
    const parlor = await startParlor();
    const board = await startDuel(parlor.alice, parlor.bob);
    await outage(parlor);
    await pass(parlor, 7 * DAY);
    expect(textNow(parlor, board)).toMatch(/Bob.* wins/);
    expect(channelCalls(parlor)).toEqual([200]);
  });

  test.each([
    ['a moderator closes its table', 'a moderator closed', ({ moderator }) => closeTable(moderator)],
    ['a player is forgotten', 'a player has left', ({ bob }) => forget(bob)],
  ])('shrinks to a line when %s', async (_what, line, end) => {
    const parlor = await startParlor();
    const board = await startDuel(parlor.alice, parlor.bob);
    await outage(parlor);
    await end(parlor);
    await parlor.idle();
    expect([textNow(parlor, board), isBare(parlor, board)]).toEqual([expect.stringContaining(line), true]);
    expect(channelCalls(parlor)).toEqual([200]);
  });

  test.each(['hangman', 'cat'])('of %s offers no move once a moderator has closed it', async (game) => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command(`${game} start`, TEXT);
    const moves = () => labelsOf(parlor.discord.latest(message)).filter((label) => /^(E|Jump 1)$/.test(label));
    await outage(parlor);
    expect(moves()).toHaveLength(1);
    await closeTable(parlor.moderator);
    await parlor.idle();
    expect([moves(), channelCalls(parlor)]).toEqual([[], [200]]);
  });

  test.each([
    ['felli board', ({ alice }) => alice.command('felli board')],
    ['a typed move', ({ alice }) => typeMove(alice, 'b2-c3')],
    ['a typed resignation', ({ alice }) => alice.command('felli resign')],
  ])('points to the newer board of %s', async (_what, replace) => {
    const parlor = await startParlor();
    const board = await startDuel(parlor.alice, parlor.bob, TEXT);
    await outage(parlor);
    const { message } = await replace(parlor);
    await parlor.idle();
    expect([textNow(parlor, board), isBare(parlor, board)]).toEqual([expect.stringContaining(linkOf(message)), true]);
  });

  test('says that its challenge made way for a newer one', async () => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli challenge', TEXT);
    await outage(parlor);
    await parlor.alice.command('felli challenge', TEXT);
    await parlor.idle();
    expect(textNow(parlor, message)).toContain('this challenge made way');
  });
});
