// Parlor on a platform such as Heroku, imitated by its variables.
import { expect, test, vi } from 'vitest';
import { wipedDiskWarning } from '../../src/service/platform.js';
import { parseSettings } from '../../src/settings.js';
import { startCustom, wordsOf } from '../e2e/hangman/helpers.js';
import { spawnParlor, startHost } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';
import { freePort, useServers } from '../support/servers.js';

const servers = useServers();
const HEROKU = { DYNO: 'web.1', PORT: '0', LIVE_HOST: '127.0.0.1' };

/** Waits for PORT to open, and gives a function from a path to its status and text. */
async function visitorOf(program) {
  const { port } = await vi.waitUntil(() => program.entries().find(({ msg }) => msg === 'Listening on PORT'), 60_000);
  return async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return [response.status, (await response.text()).trim()];
  };
}

test('PORT answers from before the log-in on and tells nothing private, and the start warns', async () => {
  const secrets = { DISCORD_CLIENT_SECRET: 'hunter2', DATABASE_URL: 'postgres://me:hunter2@127.0.0.1/db' };
  const { discord, launch } = await startHost({ ...HEROKU, ...secrets, LOG_LEVEL: 'trace' });
  discord.inject({ on: 'read', delay: 500 });
  const parlor = launch();
  const get = await visitorOf(parlor);
  expect(await get('/health')).toEqual([503, '{"status":"down"}']);
  expect(await get('/?from=monitor')).toEqual([200, 'Parlor is running.']);
  await parlor.running();
  await expect.poll(() => get('/health')).toEqual([200, '{"status":"ok"}']);
  for (const path of ['/metrics', '/cat/0/', '/?frame_id=1']) expect(await get(path)).toEqual([404, 'Not found.']);

  expect(parlor.output.stderr).toMatch(/Heroku wipes its disk.*will be lost.*the value of DATABASE_URL/);
  expect(parlor.output.stderr).toContain('DISCORD_CLIENT_SECRET has no effect without PUBLIC_URL');
  expect(JSON.stringify(parlor.output)).not.toContain('hunter2');
});

test('in a deploy the new instance looks well and waits for the old one, unless it could not take over', async (context) => {
  const { discord, start, launch } = await startHost({ ...HEROKU, STORE_URL: await servers.newUrl('redis', context) });
  const old = await start();
  const alice = discord.actor();
  const board = await startCustom(alice, ['bird']);
  const [next, badKey, badToken] = [launch(), launch({ STORE_KEY: 'another' }), launch({ DISCORD_TOKEN: 'wrong' })];
  expect([await badKey.ended, badKey.output.stderr]).toEqual([1, expect.stringContaining('STORE_KEY')]);
  expect([await badToken.ended, badToken.output.stderr]).toEqual([1, expect.stringContaining('DISCORD_TOKEN')]);
  const get = await visitorOf(next);
  await expect.poll(() => get('/health')).toEqual([200, '{"status":"ok"}']);
  expect(wordsOf((await alice.press(board, 'B')).updated)).toEqual(['B...']);
  expect(discord.gateway.counts.identified).toBe(1);

  expect(await old.signal('SIGTERM')).toBe(0);
  await next.running();
  expect(wordsOf((await alice.press(board, 'I')).updated)).toEqual(['BI..']);
});

test('METRICS_PORT keeps its port where PORT is the same', async () => {
  const port = String(await freePort());
  await (await startHost({ ...HEROKU, PORT: port, METRICS_PORT: port })).start();
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toContain('parlor_gateway_up');
});

test('with no token, a platform gets a notice on PORT and no playground', async () => {
  const parlor = spawnParlor(scratchFolder(), HEROKU, [], []);
  const get = await visitorOf(parlor);
  expect(await get('/')).toEqual([200, expect.stringContaining('not set up')]);
  expect([(await get('/health'))[0], (await get('/api/v10/gateway/bot'))[0]]).toEqual([503, 404]);
  expect(await parlor.signal('SIGTERM')).toBe(0);
  expect(parlor.output.stderr).toMatch(/^DISCORD_TOKEN is not set.*Heroku.*\n$/);
});

test.each([
  [{ RENDER: 'true', REDIS_URL: 'rediss://db' }, /^Render .* the value of REDIS_URL/],
  [{ FLY_APP_NAME: 'bot', DATABASE_URL: 'mysql://db' }, /^Fly\.io .* a PostgreSQL or Redis server/],
  [{ DYNO: 'web.1', STORE_URL: 'postgres://db' }, /^none$/],
  [{ DATABASE_URL: 'postgres://db' }, /^none$/],
])('the warning about the disk for %j', (environment, warning) => {
  expect(wipedDiskWarning(parseSettings(environment), environment) ?? 'none').toMatch(warning);
});
