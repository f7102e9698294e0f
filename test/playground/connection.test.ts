import { once } from 'node:events';
import { Client, GatewayIntentBits } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CHANNELS, channel, serverOnShard, startStandIn } from '../../src/playground/index.js';
import { button, connect, row, startDiscord, startSmallBot } from './small-bot.js';

async function closeCodeAfter(discord, packet) {
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws').replace('/api', '/gateway'));
  await once(socket, 'message');
  socket.send(JSON.stringify(packet));
  return (await once(socket, 'close'))[0];
}

describe('the gateway', () => {
  test('a wrong token gets 401 and close 4004', async () => {
    const discord = await startDiscord();
    const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
    onTestFinished(() => client.destroy());
    await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(await closeCodeAfter(discord, { op: 2, d: { token: 'wrong', intents: 0 } })).toBe(4004);
    expect(discord.breaches).toEqual([]);
  });

  test.each(['GuildMembers', 'GuildPresences', 'MessageContent'])('%s is refused', async (intent) => {
    const discord = await startDiscord();
    const d = { token: discord.token, intents: GatewayIntentBits[intent] };
    expect(await closeCodeAfter(discord, { op: 2, d })).toBe(4014);
    expect(discord.breaches).toEqual([expect.stringContaining('privileged')]);
  });

  test.each([
    [4010, { intents: 0, shard: [2, 2] }],
    [4002, { intents: 'none' }],
  ])('a bad identify is closed with %i', async (code, d) => {
    const discord = await startDiscord();
    expect(await closeCodeAfter(discord, { op: 2, d: { token: discord.token, ...d } })).toBe(code);
    expect(discord.breaches).toEqual([expect.stringContaining(String(code))]);
  });

  test('a server goes to its shard, and DMs to shard 0', async () => {
    const discord = await startDiscord();
    for (const shard of [0, 1]) {
      const bot = await connect(discord, { shards: [shard], shardCount: 2 });
      bot.on((it) => it.reply(`Shard ${shard}`));
    }
    const places = [0, 1].map((shard) => channel('a', { server: serverOnShard(shard, 2) }));
    const answers = [...places, CHANNELS.dm, CHANNELS.groupDm].map((it) => discord.actor().in(it).raw.command('go'));
    expect((await Promise.all(answers)).map(({ text }) => text)).toEqual(['Shard 0', 'Shard 1', 'Shard 0', 'Shard 0']);
    expect(discord.gateway.shards()).toEqual([0, 1]);
  });

  test('a resume replays what was missed, once', async () => {
    const { discord, bot, alice } = await startSmallBot();
    const seen = [];
    bot.on((it) => seen.push(it.commandName));
    void alice.raw.command('before');
    await expect.poll(() => seen).toEqual(['before']);
    discord.gateway.disconnect();
    void alice.raw.command('during');
    await expect.poll(() => seen).toEqual(['before', 'during']);
    expect(discord.gateway.counts).toEqual({ identified: 1, resumed: 1 });
  });

  test('a fatal close leaves the bot offline', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.client.on('shardError', () => {});
    const disconnected = once(bot.client, 'shardDisconnect');
    discord.gateway.disconnect(4004);
    expect((await disconnected)[0].code).toBe(4004);
    expect((await alice.command('go')).failure).toBe('The bot is offline.');
    expect(discord.breaches).toEqual([]);
  });

  test('messages and commands outlive the bot', async () => {
    const { discord, bot, alice, post } = await startSmallBot();
    const message = await post({ components: [row(button('A'))] });
    await bot.client.destroy();
    (await connect(discord)).on((it) => it.update('Still here'));
    expect((await alice.press(message, 'A')).updated.content).toBe('Still here');
    expect(alice.commands()).not.toEqual([]);
  });
});

describe('injected faults are no breaches', () => {
  test.each([
    [{ error: 429 }, [429, 204], [], 1],
    [{ error: 502, times: 2 }, [502, 502, 204], [], 1],
    [{ error: 500, afterEffect: true }, [500, 400], [40060], 1],
    [{ error: 40060 }, [400], [40060], 1],
    [{ error: 10062 }, [404], [10062], 0],
    [{ delay: 50 }, [204], [], 1],
    [{ delay: 3100 }, [404], [10062], 0],
    [{ error: 500, on: 'edit' }, [204], [], 1],
  ])('%o', async (fault, statuses, errors, posted) => {
    const { discord, bot, alice } = await startSmallBot();
    discord.inject(fault);
    const outcome = await alice.command('go');
    await expect.poll(() => outcome.calls.map(({ status }) => status)).toEqual(statuses);
    await expect.poll(() => bot.errors).toEqual(errors);
    expect(alice.messages()).toHaveLength(posted);
    expect(Boolean(outcome.failure)).toBe(posted === 0);
    expect((await alice.command('go')).calls).toMatchObject([{ status: 204 }]);
    expect(discord.breaches).toEqual([]);
  });
});

test('calls can be counted without being kept', async () => {
  const { discord, alice } = await startSmallBot({ recordCalls: false });
  const before = discord.callCount;
  await alice.command('go');
  expect([discord.calls, discord.callCount - before]).toEqual([[], 1]);
});

test('a port in use is named', async () => {
  const { port } = new URL((await startDiscord()).apiUrl);
  await expect(startStandIn({ port: Number(port) })).rejects.toThrow(`Port ${port} is in use`);
});
