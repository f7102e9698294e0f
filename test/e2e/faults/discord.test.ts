import { expect, test } from 'vitest';
import { startParlor } from '../../support/parlor.js';
import { guess, livesOf, startCustom, wordsOf } from '../hangman/helpers.js';

const PASSING_FAULTS = [
  { error: 429 },
  { error: 429, times: 3 },
  { error: 500 },
  { error: 502, afterEffect: true },
  { error: 503, times: 3 },
  { error: 40060 },
];

const boardsIn = (actor) => actor.messages().filter(({ embeds }) => embeds.length > 0);

test.for(PASSING_FAULTS)('through %j a press and a typed move each count once, and are shown', async (fault) => {
  const { alice, discord, idle } = await startParlor();
  const board = await startCustom(alice, ['bird']);
  discord.inject({ ...fault, on: 'callback' });
  expect(livesOf((await alice.press(board, 'A')).updated)).toEqual([3]);
  await idle();
  discord.inject({ ...fault, on: 'callback' });
  expect(livesOf((await guess(alice, 'x')).message)).toEqual([2]);
  await idle();
  expect(boardsIn(alice).map(livesOf)).toEqual([[2]]);
  expect(alice.messages()).toHaveLength(2);
  expect(discord.calls.filter(({ status }) => status >= 400).length).toBeGreaterThanOrEqual(2 * (fault.times ?? 1));
});

test('after 10062 the move stands, the board catches up, and the dead interaction is left alone', async () => {
  const { alice, discord, idle } = await startParlor();
  const board = await startCustom(alice, ['bird']);
  await idle();
  discord.inject({ error: 10062, on: 'callback' });
  const { failure, calls } = await alice.press(board, 'B');
  await idle();
  expect([failure, calls.length]).toEqual([expect.any(String), 1]);
  expect(wordsOf(discord.latest(board))).toEqual(['B...']);
});

test('when server errors outlast the retries, the move stands and the player is told where to look', async () => {
  const { alice, discord, idle } = await startParlor({ expectErrors: true });
  await startCustom(alice, ['bird']);
  discord.inject({ error: 500, on: 'callback', times: 4 });
  expect((await guess(alice, 'b')).privateText).toContain('`board`');
  await idle();
  expect(wordsOf((await alice.command('hangman board')).message)).toEqual(['B...']);
});

test('a rate limit of an hour on an edit holds up neither the game nor a stop', async () => {
  const { alice, discord, idle } = await startParlor();
  await startCustom(alice, ['bird']);
  discord.inject({ error: 429, retryAfter: 3600, on: 'edit' });
  const { message } = await guess(alice, 'b');
  await idle();
  expect(discord.calls.at(-1).status).toBe(429);
  expect(wordsOf((await alice.press(message, 'I')).updated)).toEqual(['BI..']);
});

test.for([undefined, 4000])(
  'the gateway drops with code %s and resumes, and a missed press is played',
  async (code) => {
    const { alice, discord } = await startParlor();
    const board = await startCustom(alice, ['bird']);
    discord.gateway.disconnect(code);
    expect(livesOf((await alice.press(board, 'A')).updated)).toEqual([3]);
    expect(livesOf((await alice.press(board, 'E')).updated)).toEqual([2]);
    expect(discord.gateway.counts).toEqual({ identified: 1, resumed: 1 });
  },
);

test('a session that cannot be resumed is opened anew', async () => {
  const { alice, discord } = await startParlor();
  const board = await startCustom(alice, ['bird']);
  discord.gateway.disconnect(4009);
  await expect.poll(() => discord.gateway.counts.identified).toBe(2);
  expect(wordsOf((await alice.press(board, 'B')).updated)).toEqual(['B...']);
});
