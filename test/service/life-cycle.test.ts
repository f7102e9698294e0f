import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { channel, PLAYERS } from '../../src/playground/index.js';
import { startCustom, wordsOf } from '../e2e/hangman/helpers.js';
import { monitorOf, startHost } from '../support/program.js';
import { freePort, STORE_PASSWORD, useServers } from '../support/servers.js';

const servers = useServers();

test('SIGTERM finishes the moves in flight, turns new ones away, and exits with 0', async () => {
  const { discord, start } = await startHost({ METRICS_PORT: '0' });
  const parlor = await start();
  const [alice, bob] = [discord.actor(), discord.actor(PLAYERS.bob, channel('other'))];
  const board = await startCustom(alice, ['bird']);
  // The second press waits in the bot until Discord has taken the first.
  discord.inject({ delay: 1500, on: 'callback' });
  const presses = [alice.press(board, 'B'), alice.press(board, 'I')];
  await expect.poll(monitorOf(parlor).metrics).toMatch(/in_flight\S* 2\n/);
  const ended = parlor.signal('SIGTERM');
  await expect.poll(parlor.entries).toContainEqual(expect.objectContaining({ msg: 'Stopping' }));
  parlor.signal('SIGTERM');
  expect((await bob.command('hangman start')).privateText).toContain('restarting');
  expect((await Promise.all(presses)).map(({ failure }) => failure)).toEqual([undefined, undefined]);
  expect(await ended).toBe(0);
  expect(wordsOf(discord.latest(board))).toEqual(['BI..']);

  await start();
  expect(wordsOf((await alice.press(board, 'R')).updated)).toEqual(['BIR.']);
  expect((await bob.command('hangman board')).privateText).toContain('No hangman game');
});

test('a signal ends a start that waits for Discord', async () => {
  const { discord, launch } = await startHost({ METRICS_PORT: '0' });
  discord.inject({ delay: 10_000, on: 'read' });
  const parlor = launch();
  await expect.poll(() => parlor.output.stdout).toContain('Serving /health');
  expect(await monitorOf(parlor).health()).toEqual({ code: 503, status: 'down', problems: ['starting'] });
  expect(await parlor.signal('SIGINT')).toBe(0);
  expect(parlor.output.stderr).toBe('');
});

test.for([
  [4004, 'DISCORD_TOKEN'],
  [4011, 'PARLOR_SHARDS'],
])('when the gateway closes for good with %i, the program says so and exits with 1', async ([code, setting]) => {
  const { discord, start } = await startHost();
  const parlor = await start();
  const greeting = parlor.output.stderr.length;
  await discord.actor().command('help');
  discord.gateway.disconnect(code);
  expect(await parlor.ended).toBe(1);
  expect(parlor.output.stderr.slice(greeting)).toMatch(
    new RegExp(`^The gateway closed for good .*${setting}.*\n$`, 'm'),
  );
  expect(discord.gateway.counts).toEqual({ identified: 1, resumed: 0 });
});

test('a second start on one SQLite file, or on a port in use, is refused in one line', async () => {
  const { discord, start, launch } = await startHost({ METRICS_PORT: String(await freePort()) });
  await start();
  for (const [settings, line] of [
    [{}, /^Another Parlor process is using data.parlor\.sqlite.*\n$/],
    [{ STORE_URL: 'sqlite://other' }, /^.*EADDRINUSE.*METRICS_PORT.*\n$/],
  ]) {
    const second = launch(settings);
    expect([await second.ended, second.output.stderr]).toEqual([1, expect.stringMatching(line)]);
  }
  expect(discord.gateway.counts.identified).toBe(1);
});

test('a stray failure is logged without its secrets: a rejection is survived, an exception is not', async () => {
  const { discord, folder, start } = await startHost();
  const script = join(folder, 'fail.cjs');
  writeFileSync(
    script,
    `const error = Object.assign(new Error('Stray'), { requestBody: 'walrus' });
     process.once('SIGUSR2', () => {
       Promise.reject(error);
       process.once('SIGUSR2', () => { throw error; });
     });`,
  );
  const parlor = await start({}, ['--require', script]);
  parlor.signal('SIGUSR2');
  await expect.poll(() => parlor.output.stdout).toContain('A background task failed');
  expect((await discord.actor().command('help')).text).toContain('Parlor');
  expect(await parlor.signal('SIGUSR2')).toBe(1);
  expect(parlor.entries().at(-1)).toMatchObject({ level: 'fatal', err: { message: 'Stray' } });
  expect(JSON.stringify(parlor.output)).not.toContain('walrus');
});

test.for(['redis', 'postgres'])(
  'players, health, metrics and the log follow %s away and back, and keep no secret',
  async (backend, context) => {
    const server = await servers[backend](context);
    const settings = { STORE_URL: await server.newUrl(), STORE_KEY: 'test-key', METRICS_PORT: '0', LOG_LEVEL: 'trace' };
    const { discord, start } = await startHost(settings);
    const parlor = await start();
    const { host, health, metrics, get } = monitorOf(parlor);
    const alice = discord.actor();
    const board = await startCustom(alice, ['walrus']);
    expect([host, await health()]).toEqual(['127.0.0.1', { code: 200, status: 'ok', problems: [] }]);
    expect((await get('/')).status).toBe(404);

    await server.crash();
    expect(await health()).toEqual({ code: 503, status: 'down', problems: ['the store is down'] });
    expect((await alice.press(board, 'W')).privateText).toContain('storage is not answering');
    expect(await metrics()).toContain('parlor_store_up{shard="0"} 0');
    await server.start(context);
    await expect.poll(health).toMatchObject({ code: 200 });
    expect(wordsOf((await alice.press(board, 'A')).updated)).toEqual(['.A....']);

    await alice.raw.press(board, 'walrus:key');
    discord.inject({ error: 10062 });
    await alice.command('hangman solve', { answer: 'walrus' });
    for (const line of [
      'parlor_interactions_total{command="hangman",outcome="done",shard="0"} 3',
      'parlor_interactions_total{command="hangman",outcome="store-unavailable",shard="0"} 1',
      'parlor_interactions_total{command="hangman",outcome="unanswered",shard="0"} 1',
      'parlor_interactions_total{command="unknown",outcome="refused",shard="0"} 1',
      'parlor_interaction_duration_seconds_count{command="hangman",shard="0"} 5',
      'parlor_discord_responses_total{status="404",shard="0"} 1',
      'parlor_gateway_up{shard="0"} 1',
      'process_resident_memory_bytes{shard="0"}',
    ]) {
      await expect.poll(metrics).toContain(line);
    }

    const said = (await metrics()) + JSON.stringify(parlor.output);
    expect(parlor.entries()).toContainEqual(expect.objectContaining({ err: expect.objectContaining({ code: 10062 }) }));
    expect(said).not.toMatch(new RegExp(`walrus|test-key|${STORE_PASSWORD}|${discord.token}|/interactions/`, 'i'));
  },
);
