import { expect, test } from 'vitest';
import { BOT, channel, PLAYERS, serverOnShard } from '../../../src/playground/index.js';
import { startHost } from '../../support/program.js';
import { freePort, useServers } from '../../support/servers.js';
import { poster } from '../cat/helpers.js';
import { signerAt } from './helpers.js';

const servers = useServers();

test('any host gives the page, and only the process of the true shard signs a player in', async (context) => {
  const PORT = await freePort();
  const site = `http://127.0.0.1:${PORT}`;
  const STORE_URL = await servers.newUrl('redis', context);
  const { discord, start } = await startHost({ STORE_URL, PORT, PUBLIC_URL: site, LIVE_HOST: '127.0.0.1' });
  const { clientSecret } = discord.oauth;
  discord.activities.enable();
  const { output } = await start({
    PARLOR_SHARDS: '3',
    PARLOR_SHARD_RANGE: '1-2',
    DISCORD_CLIENT_SECRET: clientSecret,
  });
  const players = [0, 1, 2].map((shard) =>
    discord.actor(PLAYERS.alice, channel('games', { server: serverOnShard(shard, 3) })),
  );
  const signInAt = (shard: number) => signerAt(`${site}/parlor/${shard}/sign-in`, discord);

  for (const [shard, { channel }] of players.entries()) {
    const html = await (await fetch(`${site}/?guild_id=${channel.server.id}&frame_id=1`)).text();
    expect(html).toContain(`"parlor/${shard}/main.js"`);
    expect(html).toContain(BOT.id);
  }
  const alice = players[2];
  const { instance } = await alice.press((await alice.raw.command('cat live')).message, 'Play in Discord');
  const asking = { method: 'POST', body: JSON.stringify({ instance, player: alice.id }) };
  await expect.poll(async () => (await fetch(`${site}/parlor/2/launch`, asking)).json()).toEqual({ isWaiting: true });
  expect(await signInAt(0)(alice, instance)).toMatchObject({ status: 421 });
  expect(await signInAt(1)(alice, instance)).toMatchObject({ status: 403 });
  const { path } = await signInAt(2)(alice, instance);
  expect(path).toMatch(/^cat\/2\/#/);
  expect(await poster(`${site}/${path}`)('runs')).toMatchObject({ status: 200 });
  expect(output.stdout + output.stderr).not.toContain(clientSecret);
});
