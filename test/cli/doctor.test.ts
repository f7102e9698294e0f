// Each finding, against a server that plays the few routes which the doctor reads. `program.test.ts` runs the command.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { examine } from '../../src/cli/doctor.js';
import { parseSettings } from '../../src/settings.js';
import { startRelay } from '../support/relay.js';
import { scratchFolder } from '../support/scratch.js';
import { freePort } from '../support/servers.js';

const ACTIVITIES = 1 << 17;
const APPLICATION = { id: '1', name: 'Parlor', flags: 0, integration_types_config: { 0: {}, 1: {} } };

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function doctor(environment = {}, { application = {}, remaining = 1000, shards = 1, commands = [] } = {}) {
  async function answer({ url, headers }, body) {
    if (url.endsWith('/oauth2/token')) {
      const isRight = new URLSearchParams(body).get('client_secret') === 'hunter2-secret';
      return isRight ? [200, { access_token: 'hunter2-access' }] : [401, { error: 'invalid_client' }];
    }
    if (headers.authorization !== 'Bot hunter2') return [401, { code: 0, message: '401: Unauthorized' }];
    if (url.includes('/guilds/')) return [403, { code: 50001, message: 'Missing Access' }];
    if (url.includes('/commands')) return [200, commands];
    const gateway = { shards, session_start_limit: { total: 1000, remaining, reset_after: 0 } };
    return [200, url.endsWith('/gateway/bot') ? gateway : { ...APPLICATION, ...application }];
  }
  const discord = await serve(async (request, response) => {
    const [status, json] = await answer(request, await text(request));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  });
  const store = join(scratchFolder(), 'parlor.sqlite');
  const usual = {
    DISCORD_TOKEN: 'hunter2',
    STORE_URL: `sqlite://${store}`,
    STORE_KEY: 'hunter2',
    LIVE_HOST: '127.0.0.1',
  };
  const lines = [];
  for await (const finding of examine(() =>
    parseSettings({ ...usual, DISCORD_API_URL: `${discord}/api`, ...environment }),
  )) {
    lines.push(`${finding.verdict} ${finding.subject}: ${finding.text}`);
  }
  expect([lines.join().includes('hunter'), existsSync(store)]).toEqual([false, false]);
  return lines.filter((line) => !line.startsWith('ok '));
}

/** PUBLIC_URL leads to PORT through a proxy. */
async function site() {
  const PORT = String(await freePort());
  const proxy = await startRelay(`http://127.0.0.1:${PORT}`);
  return { PORT, PUBLIC_URL: proxy.url };
}

const only = (line: RegExp) => [expect.stringMatching(line)];

test('a sound set-up has nothing to mend, with or without the Activity', async () => {
  expect(await doctor()).toEqual([]);
  const activity = { ...(await site()), DISCORD_CLIENT_SECRET: 'hunter2-secret' };
  expect(await doctor(activity, { application: { flags: ACTIVITIES } })).toEqual([]);
});

test.each([
  [{ PORT: 'hunter2' }, {}, /^fail Settings: PORT must be/],
  [{ PARLOR_GAMES: 'chess' }, {}, /^fail Games: .*"chess"/],
  [{ STORE_KEY: '' }, {}, /^warn Key: .*set STORE_KEY/],
  [{ DISCORD_TOKEN: '' }, {}, /^fail Token: DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'hunter3' }, {}, /^fail Token: Discord refused.*Reset it/],
  [{ DISCORD_GUILD_ID: '5' }, {}, /^fail Commands: .*Invite the bot/],
  [{}, { commands: [{ type: 1, name: 'cat', description: 'A cat' }] }, /^warn Commands: \/cat/],
  [{}, { remaining: 0 }, /^fail Gateway: 0 of/],
  [{}, { shards: 3 }, /^warn Gateway: .*PARLOR_SHARDS/],
  [{}, { application: { integration_types_config: { 0: {} } } }, /^fail Portal: User Install is off/],
  [{}, { application: { interactions_endpoint_url: 'https://example.com' } }, /^fail Portal: .*Endpoint URL/],
  [{}, { application: { bot_require_code_grant: true } }, /^fail Portal: .*Code Grant/],
  [{}, { application: { flags: ACTIVITIES } }, /^warn Activity: .*Set DISCORD_CLIENT_SECRET/],
  [{ DISCORD_CLIENT_SECRET: 'hunter2-secret' }, {}, /^warn Activity: .*without PUBLIC_URL/],
])('%j with %j gets one line', async (environment, portal, line) => {
  expect(await doctor(environment, portal)).toEqual(only(line));
});

test('a wrong secret, and Activities that are off, get a line each', async () => {
  expect(await doctor({ ...(await site()), DISCORD_CLIENT_SECRET: 'hunter3' })).toEqual([
    expect.stringMatching(/^fail Secret: Discord refused/),
    expect.stringMatching(/^fail Activity: .*off in the portal/),
  ]);
});

test('a PUBLIC_URL that leads elsewhere, and a PORT that is taken, are found', async () => {
  const PORT = String(await freePort());
  const other = await serve((_request, response) => response.end('Welcome'));
  const otherParlor = await serve((_request, response) => response.end('parlor 123'));
  const nothing = `http://127.0.0.1:${await freePort()}`;
  expect(await doctor({ PORT, PUBLIC_URL: other })).toEqual(only(/^fail Address: .*something else answers with 200/));
  expect(await doctor({ PORT, PUBLIC_URL: nothing })).toEqual(only(/^fail Address: .*ECONNREFUSED/));
  expect(await doctor({ PORT, PUBLIC_URL: otherParlor })).toEqual(only(/^warn Address: .*not the port here/));
  expect(await doctor({ PORT: new URL(other).port, PUBLIC_URL: other })).toEqual(only(/^fail Port: .*EADDRINUSE/));
  expect(await doctor({ PORT: new URL(other).port })).toEqual(only(/^warn Port: .*EADDRINUSE/));
});
