import { expect, test } from 'vitest';
import { startBot } from '../../../src/bot/bot.js';
import { createServices } from '../../../src/commands/services.js';
import { buttonsOf, SERVERS } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';

const registrations = (discord) => discord.calls.filter(({ kind }) => kind === 'register');

test('unknown commands, subcommands and buttons get a private answer', async () => {
  const { alice, idle } = await startParlor();
  const { message } = await alice.command('hangman start');
  const ids = [
    '',
    'nonsense',
    'hangman',
    'hangman:constructor',
    'constructor:name',
    'hangman:key',
    'hangman:key:gone:1:A',
  ];
  const outcomes = await Promise.all([
    alice.raw.command('chess'),
    alice.raw.command('hangman fly'),
    alice.raw.command('hangman constructor'),
    ...ids.map((id) => alice.raw.press(message, id || ':')),
  ]);
  await idle();
  for (const { privateText } of outcomes) expect(privateText).toMatch(/`\/(help|hangman (board|start))`/);
  expect((await alice.raw.autocomplete('chess', { move: '' })).choices).toEqual([]);
});

test('a form that carries the id of a button that opens a form gets a private answer', async () => {
  const { alice } = await startParlor();
  const { message } = await alice.command('hangman start');
  const { custom_id } = buttonsOf(message).find(({ label }) => label === 'Solve');
  expect((await alice.raw.submit(custom_id, { text: 'bird' }, message)).privateText).toContain('`/help`');
});

test('commands are registered for servers and users, and again only when they have changed', async () => {
  const { discord, restart } = await startParlor();
  const [{ body: commands }] = registrations(discord);
  expect(commands.find(({ name }) => name === 'hangman')).toMatchObject({
    integration_types: [0, 1],
    contexts: [0, 1, 2],
  });
  await restart();
  expect(registrations(discord)).toHaveLength(1);

  const older = structuredClone(commands);
  older[0].options[0].options[0].max_value = 5;
  const response = await fetch(
    `${discord.apiUrl}/v10/applications/${discord.calls.at(-1).path.match(/\d{15,}/)}/commands`,
    {
      method: 'PUT',
      headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(older),
    },
  );
  expect(response.status).toBe(200);
  await restart();
  expect(registrations(discord).map(({ body }) => body)).toEqual([commands, older, commands]);
});

test('with a guild id, commands go to that server, once', async () => {
  const { discord, services } = await startParlor();
  for (let start = 0; start < 2; start++)
    await (await startBot({ ...discord, guildId: SERVERS.home.id }, createServices(services))).stop();
  expect(registrations(discord).map(({ path }) => path.includes(`/guilds/${SERVERS.home.id}/`))).toEqual([false, true]);
});
