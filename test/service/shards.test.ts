import { expect, test } from 'vitest';
import { CHANNELS, channel, PLAYERS, serverOnShard } from '../../src/playground/index.js';
import { MAX_RESPAWNS } from '../../src/service/shard-process.js';
import { startCustom, wordsOf } from '../e2e/hangman/helpers.js';
import { monitorOf, startHost } from '../support/program.js';
import { useServers } from '../support/servers.js';

const servers = useServers();
const onShard = (discord, shard: number, count = 2) =>
  discord.actor(PLAYERS.alice, channel('games', { server: serverOnShard(shard, count) }));
const pidsOf = (parlor, shard: number): number[] =>
  parlor.entries().flatMap((entry) => (entry.shard === shard && entry.msg === 'The shard is ready' ? entry.pid : []));

async function twoShards(context, settings = {}) {
  return startHost({ STORE_URL: await servers.newUrl('redis', context), PARLOR_SHARDS: '2', ...settings });
}

test('two shard processes play on one Redis, and one shard takes their games over', async (context) => {
  const { discord, start, launch } = await twoShards(context, { METRICS_PORT: '0' });
  const parlor = await start();
  expect(discord.gateway.shards()).toEqual([0, 1]);
  await expect.poll(() => new Set([parlor.pid, ...pidsOf(parlor, 0), ...pidsOf(parlor, 1)]).size).toBe(3);
  // Each shard reads the commands, to know which are Parlor's, and one registers them.
  const methods = discord.calls.filter(({ path }) => path.endsWith('/commands')).map(({ method }) => method);
  expect(methods.sort()).toEqual(['GET', 'GET', 'PUT']);

  const players = [onShard(discord, 0), onShard(discord, 1), discord.actor(PLAYERS.alice, CHANNELS.dm)];
  const boards = await Promise.all(players.map((player) => startCustom(player, ['bird'])));
  const pressAll = (key: string) =>
    Promise.all(players.map(async (player, index) => wordsOf((await player.press(boards[index], key)).updated)[0]));
  expect(await pressAll('B')).toEqual(['B...', 'B...', 'B...']);

  const { health, metrics } = monitorOf(parlor);
  expect(await health()).toMatchObject({ code: 200 });
  await expect.poll(metrics).toContain('parlor_interactions_total{command="hangman",outcome="done",shard="0"} 6');
  await expect.poll(metrics).toContain('parlor_interactions_total{command="hangman",outcome="done",shard="1"} 3');

  const second = launch();
  expect([await second.ended, second.output.stderr]).toEqual([
    1,
    expect.stringMatching(/^Another Parlor process.*\n$/),
  ]);

  discord.inject({ delay: 1000, on: 'callback', times: 3 });
  const inFlight = pressAll('I');
  await expect.poll(metrics).toMatch(/in_flight\{shard="0"\} 2\n.*in_flight\{shard="1"\} 1/);
  expect(await parlor.signal('SIGTERM')).toBe(0);
  expect(await inFlight).toEqual(['BI..', 'BI..', 'BI..']);

  await start({ PARLOR_SHARDS: '1' });
  expect(await pressAll('R')).toEqual(['BIR.', 'BIR.', 'BIR.']);
});

test('hosts share PostgreSQL by ranges, and overlapping ones or another count are refused', async (context) => {
  const STORE_URL = await servers.newUrl('postgres', context);
  const { discord, start, launch } = await startHost({ STORE_URL, PARLOR_SHARDS: '3' });
  await start({ PARLOR_SHARD_RANGE: '1-2' });
  expect([discord.gateway.shards(), discord.commands.list()]).toEqual([[1, 2], []]);
  for (const settings of [{ PARLOR_SHARD_RANGE: '2' }, { PARLOR_SHARDS: '4', PARLOR_SHARD_RANGE: '3' }]) {
    const refused = launch(settings);
    expect([await refused.ended, refused.output.stderr]).toEqual([1, expect.stringMatching(/^Another Parlor.*\n$/)]);
  }
  await start({ PARLOR_SHARD_RANGE: '0' });
  for (const shard of [0, 1, 2]) {
    expect(wordsOf(await startCustom(onShard(discord, shard, 3), ['bun']))).toEqual(['...']);
  }
});

test('auto asks DISCORD_API_URL, and on SQLite the shards share one process', async () => {
  const { discord, start } = await startHost({ PARLOR_SHARDS: 'auto' }, { shards: 2 });
  const parlor = await start();
  expect([discord.gateway.shards(), parlor.output.stderr]).toEqual([[0, 1], expect.stringContaining('0-1 of 2')]);
  expect(wordsOf(await startCustom(onShard(discord, 1), ['bun']))).toEqual(['...']);
  expect(new Set(parlor.entries().map(({ pid }) => pid))).toEqual(new Set([parlor.pid]));
});

test("discord.js's own SHARDS and SHARD_COUNT change nothing", async () => {
  const { discord, start } = await startHost({ SHARDS: '3', SHARD_COUNT: '4' });
  await start();
  expect(wordsOf(await startCustom(onShard(discord, 1, 4), ['bun']))).toEqual(['...']);
});

test('a killed shard comes back with its games while the other plays on, also in an outage, but not for ever', async (context) => {
  const { discord, start } = await twoShards(context, { METRICS_PORT: '0' });
  const parlor = await start();
  const board = await startCustom(onShard(discord, 1), ['bird']);
  await expect.poll(() => pidsOf(parlor, 1)).toHaveLength(1);
  for (let deaths = 0; deaths < MAX_RESPAWNS; deaths++) {
    // The first restart meets a 502 at each of discord.js's four tries, and the second is refused.
    if (deaths < 2) discord.inject(deaths === 0 ? { on: 'read', error: 502, times: 4 } : { on: 'read', error: 50001 });
    process.kill(pidsOf(parlor, 1)[deaths], 'SIGKILL');
    await expect.poll(monitorOf(parlor).health).toMatchObject({ problems: [expect.stringMatching(/^shard 1: /)] });
    expect((await onShard(discord, 0).command('help')).failure).toBeUndefined();
    await expect.poll(() => pidsOf(parlor, 1)).toHaveLength(deaths + 2);
  }
  expect(parlor.output.stdout).toMatch(/502.*tries again.*A shard cannot start again yet/s);
  expect(wordsOf((await onShard(discord, 1).press(board, 'B')).updated)).toEqual(['B...']);
  process.kill(pidsOf(parlor, 1).at(-1), 'SIGKILL');
  expect([await parlor.ended, parlor.output.stderr]).toEqual([1, expect.stringContaining('Shard 1 keeps ending')]);
});

test('busy shards end with a killed supervisor, and after a final close none is started again', async (context) => {
  const { discord, start } = await twoShards(context);
  const first = await start({ METRICS_PORT: '0' });
  // Work that a clean stop would wait for.
  discord.inject({ delay: 20_000, on: 'callback' });
  void onShard(discord, 1).command('help');
  await expect.poll(monitorOf(first).metrics).toContain('in_flight{shard="1"} 1');
  const killed = first.signal('SIGKILL');
  const parlor = await start();
  await killed;
  discord.gateway.disconnect(4004, 1);
  expect(await parlor.ended).toBe(1);
  expect(parlor.output.stderr.match(/DISCORD_TOKEN/g)).toHaveLength(1);
  expect([discord.gateway.shards(), discord.gateway.counts.identified]).toEqual([[], 4]);
});

test('a bad token stops a sharded start in one line', async (context) => {
  const parlor = (await twoShards(context)).launch({ DISCORD_TOKEN: 'wrong' });
  expect([await parlor.ended, parlor.output.stderr]).toEqual([1, expect.stringMatching(/^Discord refused.*\n$/)]);
});
