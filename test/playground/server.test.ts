import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CHANNELS, PLAYERS, startPlayground } from '../../src/playground/index.js';
import { connect, file } from './small-bot.js';

async function start() {
  const playground = await startPlayground();
  onTestFinished(() => playground.close());
  return playground;
}

async function statusOf(url, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { method, headers }).end(), 'response');
  response.destroy();
  return response.statusCode;
}

test('only its own host name and origin are served', async () => {
  const { url, mount } = await start();
  mount('/extra/', (_, response) => response.end());
  for (const path of ['/', '/events', '/extra/']) {
    expect(await statusOf(url + path, { origin: url })).toBe(200);
    expect(await statusOf(url + path, { host: `localhost:${new URL(url).port}` })).toBe(200);
    expect(await statusOf(url + path, { host: 'localhost.example.com' })).toBe(403);
  }
  for (const origin of ['https://example.com', 'null', 'http://127.0.0.1:1']) {
    expect(await statusOf(`${url}/actions`, { origin }, 'POST')).toBe(403);
    expect(await statusOf(`${url}/api/v10/users/@me`, { origin })).toBe(403);
    const socket = new WebSocket(`${url.replace('http', 'ws')}/gateway`, { origin });
    await expect(once(socket, 'open')).rejects.toThrow();
  }
});

test('a mounted handler gets its paths whole, and its failure harms nothing', async () => {
  const { url, mount } = await start();
  mount('/cat/', (incoming, response) => response.end(incoming.url));
  mount('/broken/', () => Promise.reject(new Error('Broken')));
  expect(await statusOf(`${url}/broken/`)).toBe(500);
  expect(await (await fetch(`${url}/cat/run?a=1`)).text()).toBe('/cat/run?a=1');
  expect(await statusOf(`${url}/category`)).toBe(404);
});

const asAlice = (action) => JSON.stringify({ player: PLAYERS.alice.id, channel: CHANNELS.general.id, action });

test.each([
  ['not an action', '{'],
  ['not an action', asAlice({ kind: 'dance' })],
  ['too long', asAlice({ kind: 'delete', id: 'x'.repeat(5_000_000) })],
  ['no such player', JSON.stringify({ player: '1', channel: '2', action: { kind: 'delete', id: '3' } })],
  ['was deleted', asAlice({ kind: 'press', id: '1', customId: 'a' })],
  ['has expired', asAlice({ kind: 'submit', id: '1', entries: {} })],
])('a bad action is refused: %s', async (reason, body) => {
  const response = await fetch(`${(await start()).url}/actions`, { method: 'POST', body });
  expect([response.status, await response.json()]).toEqual([400, { refusal: expect.stringContaining(reason) }]);
});

test('an attachment that is no picture is never served as a page', async () => {
  const playground = await start();
  (await connect(playground)).on((it) => it.reply({ files: [file('a.gif'), file('a.svg'), file('a.html')] }));
  const { message } = await playground.discord.actor().raw.command('go');
  const responses = await Promise.all(
    message.attachments.map(({ id }) => fetch(`${playground.url}/files/${message.id}/${id}`)),
  );
  const types = responses.map(({ headers }) => headers.get('content-type'));
  expect(types).toEqual(['image/gif', 'application/octet-stream', 'application/octet-stream']);
});
