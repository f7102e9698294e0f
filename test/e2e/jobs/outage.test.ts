// Discord fails while the bot has something to say.
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { words } from '../../../src/games/common-words.js';
import { refuse } from '../../../src/games/refusal.js';
import { CHANNELS, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { startDuel, startSolo } from '../felli/helpers.js';
import { channelCalls, linkOf, noticesIn, outage, pass, pingedIn, spyOnComputer, textNow } from './helpers.js';

const TEXT = { style: 'text' };
const DOWN = { error: 503, times: 1000 };

async function recover(parlor, wait = MINUTE) {
  parlor.discord.clearFaults();
  await pass(parlor, wait);
}

describe('a reminder', () => {
  /** Its ping falls due in two minutes. After a restart there is no token to send it by. */
  async function startFailing(way: string, ...faults) {
    const parlor = await startParlor();
    const board = await startDuel(parlor.alice, parlor.bob, TEXT);
    await parlor.idle();
    if (way === 'channelPost') await outage(parlor);
    for (const fault of faults) parlor.discord.inject({ ...fault, on: way });
    await pass(parlor, 2 * MINUTE);
    return Object.assign(parlor, { board });
  }

  test.each(['followUp', 'channelPost'])('that Discord did not take as a %s comes later, once', async (way) => {
    const parlor = await startFailing(way, DOWN);
    expect(pingedIn(parlor)).toEqual([]);
    await recover(parlor);
    await outage(parlor, HOUR);
    expect(pingedIn(parlor)).toEqual([parlor.alice.id]);
  });

  test('is tried ever more slowly, and is still owed after a restart', async () => {
    const parlor = await startFailing('channelPost', DOWN);
    const tries = [];
    for (let step = 0; step < 7; step++) {
      await pass(parlor, 5 * SECOND);
      tries.push(channelCalls(parlor).length);
    }
    expect(tries).toEqual([2, 2, 3, 3, 3, 3, 4]);
    parlor.discord.clearFaults();
    await outage(parlor);
    expect(pingedIn(parlor)).toEqual([parlor.alice.id]);
  });

  test('is dropped once the next is due', async () => {
    const parlor = await startFailing('channelPost', DOWN);
    await recover(parlor, 22 * HOUR);
    expect(noticesIn(parlor).map(textOf)).toEqual([expect.stringContaining('runs out')]);
  });

  test('is dropped once the player has moved', async () => {
    const parlor = await startFailing('channelPost', DOWN);
    await parlor.alice.press(parlor.board, 'b2-c3');
    await recover(parlor, 2 * MINUTE);
    expect(pingedIn(parlor)).toEqual([parlor.bob.id]);
  });

  test.each([
    ['followUp', 502],
    ['followUp', 'drop'],
    ['channelPost', 502],
    ['channelPost', 'drop'],
  ])('is not repeated if a %s counts in spite of a %s, just before an outage', async (way, error) => {
    const parlor = await startFailing(way, { error, afterEffect: true }, DOWN);
    await recover(parlor, HOUR);
    expect(pingedIn(parlor)).toEqual([parlor.alice.id]);
  });

  test('is given up if the bot may no longer post when Discord is back', async () => {
    const parlor = await startFailing('channelPost', DOWN);
    parlor.discord.channels.change(CHANNELS.general, { appPermissions: ['viewChannel'] });
    await recover(parlor);
    await pass(parlor, HOUR);
    expect(channelCalls(parlor)).toEqual([503, 50013]);
  });
});

describe('once Discord is back', () => {
  test('a challenge says that it has expired', async () => {
    const parlor = await startParlor();
    const { message } = await parlor.alice.command('felli challenge', TEXT);
    await parlor.idle();
    parlor.discord.inject(DOWN);
    for (const wait of [HOUR, MINUTE]) await pass(parlor, wait);
    expect(textNow(parlor, message)).not.toContain('no longer open');
    await recover(parlor);
    expect(textNow(parlor, message)).toContain('no longer open');
    await pass(parlor, HOUR);
    expect(channelCalls(parlor).filter((status) => status !== 503)).toEqual([200]);
  });

  /** Gives the first board of a duel, which could not be shrunk when a second was posted. */
  async function startReplaced(parlor) {
    const board = await startDuel(parlor.alice, parlor.bob, TEXT);
    await parlor.idle();
    parlor.discord.inject({ ...DOWN, on: 'edit' });
    const { message } = await parlor.alice.command('felli board');
    await parlor.idle();
    return [board, message];
  }

  test('a replaced board points to the newer one', async () => {
    const parlor = await startParlor();
    const [board, newer] = await startReplaced(parlor);
    await recover(parlor);
    expect(textNow(parlor, board)).toContain(linkOf(newer));
  });

  test('a replaced board that has been played on meanwhile stays a board', async () => {
    const parlor = await startParlor();
    const [board] = await startReplaced(parlor);
    await parlor.alice.press(board, 'b2-c3');
    await recover(parlor);
    expect(textNow(parlor, board)).toContain('`b2-c3`');
  });

  test.each([
    ['its board', false],
    ['a fresh board, if that was deleted', true],
  ])("the computer's move is shown on %s", async (_where, isDeleted) => {
    const parlor = await startParlor();
    const { alice, discord } = parlor;
    const board = await startSolo(alice, TEXT);
    spyOnComputer().mockResolvedValueOnce(refuse('busy', words.table.computerBusy));
    await alice.press(board, 'c2-c3');
    await parlor.idle();
    if (isDeleted) discord.deleteMessage(board);
    discord.inject({ ...DOWN, on: isDeleted ? 'channelPost' : 'channelEdit' });
    await outage(parlor);
    await recover(parlor);
    const boards = alice.messages().filter((message) => !message.private);
    expect(boards.map(textOf)).toEqual([expect.stringContaining('`c4xc2`')]);
    expect(boards[0].id === board.id).toBe(!isDeleted);
  });
});
