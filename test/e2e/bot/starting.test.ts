// A start while Discord is unwell, or after DISCORD_GUILD_ID has changed.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/bot/bot.js';
import { TemporaryError } from '../../../src/bot/discord-errors.js';
import { connectionError, fetchGatewayInfo } from '../../../src/bot/gateway.js';
import { HOUR, MINUTE } from '../../../src/clock.js';
import { createServices } from '../../../src/commands/services.js';
import { SERVERS, startStandIn } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';

const namesIn = (discord, server = undefined) => discord.commands.list(server).map(({ name }) => name);
const warningsOf = (logged) => JSON.stringify(logged.entries().filter(({ level }) => level === 'warn'));
const withFaults =
  (...faults) =>
  async (options) => {
    const discord = await startStandIn(options);
    for (const fault of faults) discord.inject(fault);
    return discord;
  };
/** Lets the log-in's read pass. */
const LOG_IN = { on: 'read' };

test('a server error at log-in is waited out', async () => {
  const { alice, discord, logged } = await startParlor({ standIn: withFaults({ on: 'read', error: 503, times: 4 }) });
  expect(warningsOf(logged)).toMatch(/503.*The fault is Discord's.*tries again in 1 s/);
  expect((await alice.command('hangman start')).text).toContain('Multi-Hangman');
  expect(discord.gateway.counts.identified).toBe(1);
});

test('a connection that breaks at log-in is waited out', async () => {
  const { discord, logged } = await startParlor({ standIn: withFaults({ on: 'read', error: 'drop' }) });
  expect(warningsOf(logged)).toMatch(/this host's network.*tries again in 1 s/);
  expect(discord.gateway.counts.identified).toBe(1);
});

test.each([
  ['ENOTFOUND', 'https://discord.com/api', true],
  ['ENETUNREACH', 'https://proxy.example/api', true],
  ['ENOTFOUND', 'https://proxy.example/api', false],
  ['CERT_HAS_EXPIRED', 'https://discord.com/api', false],
])('whether %s at %s is waited out', (code, apiUrl, isPassing) => {
  const error = Object.assign(new Error(code), { code });
  expect(connectionError(error, apiUrl) instanceof TemporaryError).toBe(isPassing);
});

/** A stand-in behind a front that answers the gateway's first two handshakes with 503. It passes on only the log-in. */
async function withBusyGateway(options) {
  const discord = await startStandIn(options);
  const behind = new URL(discord.apiUrl);
  let refusals = 2;
  const front = createServer(async (request, response) => {
    if (!request.url.endsWith('/gateway/bot')) return response.writeHead(404).end();
    const headers = { authorization: request.headers.authorization };
    const info = await (await fetch(behind.origin + request.url, { headers })).json();
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ...info, url: `ws://${request.headers.host}/gateway` }));
  }).on('upgrade', ({ url, headers }, near) => {
    if (refusals-- > 0) return near.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
    const far = connect(Number(behind.port), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(near, far, near, () => {});
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close());
  return { ...discord, apiUrl: `http://127.0.0.1:${front.address().port}/api` };
}

test("a server error at the gateway's handshake is waited out, and one session is opened", async () => {
  const { discord, logged } = await startParlor({ standIn: withBusyGateway });
  expect(warningsOf(logged)).toContain('Unexpected server response: 503');
  expect([discord.gateway.counts.identified, discord.gateway.shards()]).toEqual([1, [0]]);
});

test('a long rate limit at log-in gives its reason and its wait', async () => {
  const discord = await withFaults({ on: 'read', error: 429, retryAfter: 3600 })({});
  onTestFinished(discord.close);
  await expect(fetchGatewayInfo(discord)).rejects.toMatchObject({
    message: expect.stringMatching(/429.*wait of 360\d s.*share an address/),
    wait: expect.closeTo(HOUR, -3),
  });
});

test.each([
  ['a failed listing', [LOG_IN, { on: 'read', error: 502, times: 8 }]],
  ['a refused listing', [LOG_IN, { on: 'read', error: 50001, times: 2 }]],
  ['a rate limit on registering', [{ on: 'register', error: 429, retryAfter: 90, times: 2 }]],
  ['an Entry Point that came meanwhile', [{ on: 'register', error: 50240, times: 2 }]],
])('after %s the bot plays, blames no switch, and registers later', async (_what, faults) => {
  const { alice, discord, clock, logged } = await startParlor({ standIn: withFaults(...faults) });
  expect((await alice.raw.command('hangman start')).text).toContain('Multi-Hangman');
  await clock.advance(2 * MINUTE);
  expect(namesIn(discord)).toEqual([]);
  await clock.advance(2 * MINUTE);
  expect(namesIn(discord)).toContain('hangman');
  expect(warningsOf(logged)).toMatch(/^(?!.*Install).*not registered yet/);
});

test('commands that Discord finds invalid stop the start, which points to the portal', async () => {
  const { discord, services } = await startParlor();
  discord.commands.replace([]);
  discord.inject({ on: 'register', error: 50035 });
  await expect(startBot(discord, createServices(services))).rejects.toThrow(/Invalid Form Body.*User Install/);
});

test("unsetting DISCORD_GUILD_ID takes Parlor's commands from that server, and no other program's", async () => {
  const { discord, services, restart, logged } = await startParlor();
  const guildId = SERVERS.home.id;
  discord.commands.create({ name: 'ping', description: 'Of another program' }, guildId);
  await (await startBot({ ...discord, guildId }, createServices(services))).stop();
  expect(warningsOf(logged)).toContain('shows them twice');

  discord.inject({ on: 'register', error: 502, times: 4 });
  await restart();
  expect(namesIn(discord, guildId)).toContain('hangman');
  await restart();
  expect([namesIn(discord, guildId), namesIn(discord)]).toEqual([['ping'], expect.arrayContaining(['hangman'])]);
  const calls = discord.calls.length;
  await restart();
  expect(discord.calls.slice(calls).filter(({ path }) => path.includes(guildId))).toEqual([]);
});
