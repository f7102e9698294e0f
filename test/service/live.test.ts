import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { channel, PLAYERS, serverOnShard } from '../../src/playground/index.js';
import { durationOf, liveScores, openLink, planRun } from '../e2e/cat/helpers.js';
import { startDuel } from '../e2e/felli/helpers.js';
import { openPage, pageOf } from '../e2e/pages/page.js';
import { addressFor } from '../support/pages.js';
import { startHost } from '../support/program.js';
import { freePort, useServers } from '../support/servers.js';

const servers = useServers();

test('a live run and a board reach the shard that owns their channel, and no other host takes them', async (context) => {
  const [port, otherPort] = [await freePort(), await freePort()];
  const site = `http://127.0.0.1:${port}`;
  const STORE_URL = await servers.newUrl('redis', context);
  const { discord, start } = await startHost({
    STORE_URL,
    PARLOR_SHARDS: '3',
    PUBLIC_URL: site,
    LIVE_HOST: '127.0.0.1',
  });
  await Promise.all([
    start({ PARLOR_SHARD_RANGE: '0-1', PORT: port }),
    start({ PARLOR_SHARD_RANGE: '2', PORT: otherPort }),
  ]);
  const players = [0, 1, 2].map((shard) =>
    discord.actor(PLAYERS.alice, channel('games', { server: serverOnShard(shard, 3) })),
  );
  const links = await Promise.all(players.map(openLink));
  expect(links.map(({ address }) => address.split('#')[0])).toEqual([0, 1, 2].map((shard) => `${site}/cat/${shard}/`));

  await Promise.all(
    [0, 1].map(async (shard) => {
      const { ticket, seed } = await links[shard].post('runs');
      const { score, ...run } = planRun(seed, 1);
      await sleep(durationOf(run.ticks) + 50);
      expect(await links[shard].post('scores', { ticket, ...run })).toMatchObject({ status: 200, score });
      // Only the process that made the link can still post in the channel.
      await expect.poll(() => liveScores(players[shard])).toHaveLength(1);
    }),
  );

  const page = await fetch(links[1].address);
  expect(await page.text()).toContain('<canvas');
  const headers = { 'if-none-match': page.headers.get('etag') };
  expect((await fetch(links[1].address, { headers })).status).toBe(304);
  const missing = await fetch(`${site}/nothing`, { headers: { 'accept-language': 'de' } });
  expect([missing.status, missing.headers.get('content-language')]).toEqual([404, 'de']);
  expect(await (await fetch(`${site}/health`)).json()).toEqual({ status: 'ok' });
  expect(await links[1].post('scores', 'x'.repeat(40_000))).toMatchObject({ status: 413 });
  expect(await links[1].post('../7/runs')).toMatchObject({ status: 403 });
  expect(await links[2].post('runs')).toMatchObject({ status: 421 });
  expect(await links[1].post(`http://127.0.0.1:${otherPort}/cat/1/runs`)).toMatchObject({ status: 421 });
  expect(await links[2].post(`http://127.0.0.1:${otherPort}/cat/2/runs`)).toMatchObject({ status: 200 });

  const opponents = players.map(({ channel }) => discord.actor(PLAYERS.bob, channel));
  const boards = await Promise.all(
    [1, 2].map((shard) => startDuel(players[shard], opponents[shard], { style: 'text' })),
  );
  const [white, black] = [await pageOf(players[1]), await pageOf(opponents[1])];
  await white.play('b2-c3');
  await black.shows(({ turn }) => turn === 'black');
  await expect.poll(() => JSON.stringify(discord.latest(boards[0]))).toContain('d4xb2');
  expect((await fetch(new URL('main.js', white.address))).headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
  const elsewhere = await addressFor(players[2]);
  await expect(openPage(elsewhere)).rejects.toThrow('421');
  expect((await openPage(elsewhere.replace(`:${port}`, `:${otherPort}`))).snapshot.own).toEqual(['white']);
});
