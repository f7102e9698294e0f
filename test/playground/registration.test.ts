import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { BOT, SERVERS } from '../../src/playground/index.js';
import { COMMANDS, startSmallBot } from './small-bot.js';

test('translations are listed only on request, without those that equal the default', async () => {
  const { bot } = await startSmallBot();
  const choices = [{ name: 'Red', value: 'r', name_localizations: { de: 'Rot' } }];
  const options = [{ type: 3, name: 'a', description: 'A', description_localizations: { de: 'B' }, choices }];
  await bot.register([{ name: 'go', description: 'Go', name_localizations: { hi: 'खेलें', fr: 'go' }, options }]);
  const list = (query) =>
    bot.client.rest.get(Routes.applicationCommands(BOT.id), { query: new URLSearchParams(query) });
  const [full] = await list('with_localizations=true');
  expect([full.name_localizations, full.options]).toEqual([{ hi: 'खेलें' }, options]);
  const plain = await list('');
  expect(plain).toMatchObject([{ name: 'go', options: [{ choices: [{ name: 'Red' }] }] }]);
  expect(JSON.stringify(plain)).not.toContain('localizations');
});

test('one command is created, or overwritten by name and type, beside the others', async () => {
  const { discord, bot } = await startSmallBot();
  const { commands } = bot.client.application;
  const before = discord.commands.list();
  const first = await commands.create({ name: 'ping', description: 'Old' });
  expect((await commands.create({ name: 'ping', description: 'New' })).id).toBe(first.id);
  await commands.create({ name: 'ping', type: 2 });
  expect(discord.commands.list()).toMatchObject([...before, { description: 'New' }, { name: 'ping', type: 2 }]);
  expect(discord.breaches).toEqual([]);
});

test.each([undefined, SERVERS.home.id])(
  "another program's commands survive being sent back (server %s)",
  async (server) => {
    const { discord, bot, alice } = await startSmallBot();
    const planted = discord.commands.replace(
      [
        { name: 'High Five', type: 2 },
        { name: 'Quote', type: 3 },
        { name: 'ping', description: 'Ping' },
      ],
      server,
    );
    const route = server ? Routes.applicationGuildCommands(BOT.id, server) : Routes.applicationCommands(BOT.id);
    await bot.client.rest.put(route, { body: [...(await bot.client.rest.get(route)), COMMANDS[0]] });
    expect(discord.commands.list(server)).toMatchObject([
      ...planted.map(({ id, name }) => ({ id, name })),
      { name: 'go' },
    ]);
    expect(alice.commands().map(({ name }) => name)).not.toContain('Quote');
    expect(discord.breaches).toEqual([]);
  },
);
