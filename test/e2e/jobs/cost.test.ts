import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { startParlor } from '../../support/parlor.js';
import { safeOn } from '../cat/helpers.js';
import { BLOCKADE, startDuel } from '../felli/helpers.js';
import { startCustom } from '../hangman/helpers.js';
import { outage, pass } from './helpers.js';

/** Each starts a game, and gives a function that makes its nth move. */
const GAMES = {
  async hangman({ alice, bob }) {
    const board = await startCustom(alice, ['strawberry']);
    return (nth) => bob.press(board, 'STRAW'[nth]);
  },
  async 'the cat'({ alice, discord }) {
    const { message } = await alice.command('cat start', { style: 'text' });
    return () => alice.press(message, `Jump ${safeOn(discord.latest(message))}`);
  },
  async 'a duel'({ alice, bob }) {
    const board = await startDuel(alice, bob, { style: 'text' });
    return (nth) => [alice, bob][nth % 2].press(board, BLOCKADE[nth]);
  },
};

async function costOf({ discord, faults, idle }, move) {
  await idle();
  const [calls, writes] = [discord.callCount, faults.writes];
  const { updated, privateText } = await move();
  await idle();
  expect([Boolean(updated), privateText]).toEqual([true, '']);
  return { calls: discord.callCount - calls, writes: faults.writes - writes };
}

describe('a button move is one Discord call and one write', () => {
  test.each(Object.keys(GAMES))('in %s, also after a sweep and after a restart', async (name) => {
    const parlor = await startParlor();
    const move = await GAMES[name](parlor);
    const costs = [];
    for (const [nth, before] of [() => {}, () => {}, () => pass(parlor, MINUTE), () => outage(parlor)].entries()) {
      await before();
      costs.push(await costOf(parlor, () => move(nth)));
    }
    expect(costs).toEqual(Array(4).fill({ calls: 1, writes: 1 }));
  });

  test('but for the hint, when a turn has waited for so long that the next ping is the first job again', async () => {
    const parlor = await startParlor();
    const move = await GAMES['a duel'](parlor);
    await outage(parlor, 2 * MINUTE);
    expect([await costOf(parlor, () => move(0)), await costOf(parlor, () => move(1))]).toEqual([
      { calls: 1, writes: 2 },
      { calls: 1, writes: 1 },
    ]);
  });
});
