import { expect, test } from 'vitest';
import { startBot } from '../../../src/bot/bot.js';
import { DAY } from '../../../src/clock.js';
import { createServices } from '../../../src/commands/services.js';
import { CHANNELS, channel, serverOnShard } from '../../../src/playground/index.js';
import { ManualClock } from '../../support/clock.js';
import { startParlor } from '../../support/parlor.js';
import { guess, livesOf, startCustom, wordsOf } from '../hangman/helpers.js';

async function withGame(options = {}) {
  const parlor = await startParlor({ expectErrors: true, ...options });
  const board = await startCustom(parlor.alice, ['walrus']);
  await parlor.idle();
  const [[key, text]] = [...(await parlor.stored())].filter(([name]) => name.startsWith('hangman:'));
  return { ...parlor, board, key, text };
}

test('a failed write is reported, shows no move, and the move can be made again', async () => {
  const { alice, board, faults } = await withGame();
  await faults.failWrite();
  const failed = await alice.press(board, 'E');
  expect([failed.updated, failed.privateText]).toEqual([undefined, expect.stringContaining('nothing was changed')]);
  expect(livesOf((await alice.press(board, 'E')).updated)).toEqual([3]);
});

test('an unconfirmed write is called uncertain, holds the game until it lands, and counts once', async () => {
  const { alice, board, faults, stored, key, text } = await withGame({ store: { timeout: 1000 } });
  const land = await faults.holdWrites();
  expect((await alice.press(board, 'E')).privateText).toContain('not certain');
  expect((await alice.press(board, 'O')).privateText).toContain('busy');
  land();
  await expect.poll(async () => (await stored()).get(key)).not.toBe(text);
  expect(livesOf((await alice.press(board, 'E')).updated)).toEqual([3]);
});

test('a corrupt room is reported and set aside, its word stays secret, and a new game starts', async () => {
  const { alice, board, faults, stored, logged, discord, key, text } = await withGame();
  const damaged = text.replace(/"walrus"/i, 'walrus');
  await faults.backend.set(key, damaged);
  expect((await alice.press(board, 'W')).privateText).toContain('damaged');
  expect([...(await stored()).values()]).toContain(damaged);
  expect(logged.text() + JSON.stringify(discord.calls)).not.toMatch(/walrus/i);
  expect(wordsOf(await startCustom(alice, ['bun']))).toEqual(['...']);
});

test('a room from a newer release is refused, and neither a start nor a sweep touches it', async () => {
  const { alice, faults, stored, clock, key, text } = await withGame();
  const newer = text.replace(/^\{"version":\d+/, '{"version":999');
  await faults.backend.set(key, newer);
  expect((await guess(alice, 'w')).privateText).toContain('newer version');
  expect((await alice.command('hangman start')).privateText).toContain('newer version');
  await clock.advance(365 * DAY);
  expect((await stored()).get(key)).toBe(newer);
});

test('each shard sweeps only its own keys', async () => {
  const { discord, stored, clock, services, alice } = await startParlor();
  const places = [0, 1].map((shard) => channel('games', { server: serverOnShard(shard, 2) }));
  for (const place of [...places, CHANNELS.dm]) await startCustom(alice.in(place), ['walrus']);
  const secretsLeft = async () =>
    [...(await stored())].flatMap(([key, text]) => (/walrus/i.test(text) ? key.split('/')[1] : []));
  expect(await secretsLeft()).toHaveLength(3);

  const laterClock = new ManualClock(clock.now() + 365 * DAY);
  const shards = { count: 2, first: 0, last: 0 };
  const shard = await startBot({ ...discord, shards }, createServices({ ...services, clock: laterClock }));
  await laterClock.advance(DAY);
  await shard.stop();
  expect(await secretsLeft()).toEqual([places[1].id]);
});
