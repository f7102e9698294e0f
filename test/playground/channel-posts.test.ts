import { PermissionFlagsBits, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../src/clock.js';
import { CHANNELS, channel, PLAYERS, player, SERVERS, textOf } from '../../src/playground/index.js';
import { ManualClock } from '../support/clock.js';
import { button, row, startSmallBot } from './small-bot.js';

const { general, thread } = CHANNELS;
const files = [{ name: 'a.txt', data: Buffer.from('abc') }];
const without = (permission) => ({ appPermissions: general.appPermissions.filter((it) => it !== permission) });

async function start(options = {}) {
  const setup = await startSmallBot(options);
  const { rest } = setup.bot.client;
  const send = (where, body = { content: 'Hi' }, more = {}) =>
    rest.post(Routes.channelMessages(where.id), { body, ...more });
  const edit = (where, { id }) => rest.patch(Routes.channelMessage(where.id, id), { body: { content: 'Edited' } });
  return { ...setup, send, edit };
}

test('a post shows its text, file and pings, and its button works', async () => {
  const { discord, bot, alice, send, post } = await start();
  await post('An answer');
  const content = `<@${alice.id}> <@${PLAYERS.bob.id}>`;
  await send(general, { content, allowed_mentions: { users: [alice.id] }, components: [row(button('A'))] }, { files });
  const [message, ...others] = discord.channelPosts(general);
  expect([textOf(message), message.pings, String(message.attachments[0].bytes)]).toEqual([content, [alice.id], 'abc']);
  expect([others, discord.channelPosts(thread)]).toEqual([[], []]);
  expect(discord.calls.at(-1)).toMatchObject({ kind: 'channelPost', status: 200, files: ['a.txt'] });
  bot.on((it) => it.update({ content: `Webhook: ${it.message.webhookId}`, attachments: [] }));
  expect((await alice.press(message, 'A')).text).toBe('Webhook: null');
  expect(discord.breaches).toEqual([]);
});

test('a post with no allowed_mentions pings all that it names', async () => {
  const { discord, send } = await start();
  await send(general, { content: '@everyone <@&7> <@8>' });
  expect(discord.channelPosts()[0].pings).toEqual(['@everyone', '&7', '8']);
});

test.each([
  ["the bot's DM", CHANNELS.dm, {}],
  ['a thread, without Send Messages', thread, without('sendMessages')],
  [
    'a locked thread, with Manage Threads',
    thread,
    { locked: true, appPermissions: [...thread.appPermissions, 'manageThreads'] },
  ],
  ['a channel that makes replies private', general, { forcesPrivate: true }],
])('a post is public in %s', async (_what, where, traits) => {
  const { discord, alice, send } = await start();
  discord.channels.change(where, traits);
  await send(where);
  expect(alice.in(where).messages()).toMatchObject([{ content: 'Hi', private: false }]);
});

test.each([
  ['a group DM', 403, 50001, CHANNELS.groupDm, {}],
  ['a user install', 403, 50001, CHANNELS.userInstall, { appPermissions: general.appPermissions }],
  ['no View Channel', 403, 50001, general, without('viewChannel')],
  ['no Send Messages', 403, 50013, general, without('sendMessages')],
  ['no Send Messages in Threads', 403, 50013, thread, without('sendMessagesInThreads')],
  ['no Embed Links', 403, 50013, general, without('embedLinks')],
  ['no Attach Files', 403, 50013, general, without('attachFiles')],
  ['a locked thread', 403, 160005, thread, { locked: true }],
])('%s refuses a post, which is no breach', async (_what, status, code, where, traits) => {
  const { discord, send } = await start();
  discord.channels.change(where, traits);
  await expect(send(where, { embeds: [{ title: 'Hi' }] }, { files })).rejects.toMatchObject({ code });
  expect(discord.calls.at(-1)).toMatchObject({ kind: 'channelPost', status, code });
  expect([discord.channelPosts(), discord.breaches]).toEqual([[], []]);
});

test.each([
  ['content', { content: 'x'.repeat(2001) }],
  ['nonce', { content: 'a', nonce: 'x'.repeat(26) }],
  ['cannot be private', { content: 'a', flags: 64 }],
])('a post that breaks a rule is a breach: %s', async (reason, body) => {
  const { discord, send } = await start({ checkPayload: undefined });
  await expect(send(general, body)).rejects.toMatchObject({ code: 50035 });
  expect(discord.breaches).toEqual([expect.stringContaining(reason)]);
});

test("a post needs the bot's token", async () => {
  const { send } = await start();
  await expect(send(general, undefined, { auth: false })).rejects.toMatchObject({ status: 401 });
});

test('a channel exists from its first actor until it is deleted, with its threads and messages', async () => {
  const { discord, alice, send, edit } = await start();
  const fresh = channel('fresh');
  await expect(send(fresh)).rejects.toMatchObject({ code: 10003 });
  alice.in(fresh);
  await send(fresh);
  const posted = await send(thread);
  discord.channels.delete(general);
  await expect(send(general)).rejects.toMatchObject({ code: 10003 });
  await expect(edit(thread, posted)).rejects.toMatchObject({ code: 10003 });
  await expect(alice.command('go')).rejects.toThrow('deleted');
  expect([discord.channelPosts().map((it) => it.channel.name), discord.breaches]).toEqual([['fresh'], []]);
});

test('a change of permissions reaches edits and later interactions', async () => {
  const { discord, bot, alice, post, edit } = await start();
  const message = await post('Board');
  discord.channels.change(general, without('viewChannel'));
  await expect(edit(general, message)).rejects.toMatchObject({ code: 50001 });
  const flags = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessagesInThreads];
  bot.on((it) => it.reply(flags.map((flag) => it.appPermissions.has(flag)).join()));
  expect([(await alice.command('go')).text, discord.breaches]).toEqual(['false,true', []]);
});

test('an archived thread takes no edit until a post opens it', async () => {
  const { discord, send, edit } = await start();
  const first = await send(thread);
  discord.channels.change(thread, { archived: true });
  await expect(edit(thread, first)).rejects.toMatchObject({ code: 50083 });
  await send(thread);
  await edit(thread, first);
  expect([discord.channelPosts().map(textOf), discord.breaches]).toEqual([['Edited', 'Hi'], []]);
});

test('an enforced nonce returns the first message, for two minutes', async () => {
  const clock = new ManualClock();
  const { discord, send } = await start({ now: clock.now });
  const body = { nonce: 'n', enforce_nonce: true };
  discord.inject({ error: 502, afterEffect: true });
  const first = await send(general, { ...body, content: 'First' });
  expect((await send(general, { ...body, content: 'Repeat' })).id).toBe(first.id);
  await send(general, { ...body, content: 'Other', nonce: 'm' });
  await send(general, { content: 'Not enforced', nonce: 'm' });
  await clock.advance(2 * MINUTE);
  await send(general, { ...body, content: 'Late' });
  expect(discord.channelPosts().map(textOf)).toEqual(['First', 'Other', 'Not enforced', 'Late']);
});

test.each([10003, 50001, 50013, 50083, 160005, 200000, 400001])('%i can be injected', async (code) => {
  const { discord, send } = await start();
  discord.inject({ error: code, on: 'channelPost' });
  await expect(send(general)).rejects.toMatchObject({ code });
  expect([discord.calls.at(-1).code, discord.channelPosts(), discord.breaches]).toEqual([code, [], []]);
});

test('30046 is a rate limit, which discord.js waits out', async () => {
  const { discord, send, edit } = await start();
  discord.inject({ error: 30046, on: 'channelEdit' });
  await edit(general, await send(general));
  expect(discord.calls.slice(-2)).toMatchObject([{ status: 429, code: 30046 }, { status: 200 }]);
});

test("the bot's token gets 50 requests a second, and interactions do not count", async () => {
  const { discord, alice } = await start();
  const later = Math.ceil(performance.now()) + 1000;
  const now = vi.spyOn(performance, 'now').mockReturnValue(later);
  onTestFinished(() => now.mockRestore());
  const ask = () => fetch(`${discord.apiUrl}/v10/users/@me`, { headers: { authorization: `Bot ${discord.token}` } });
  for (let count = 0; count < 50; count++) expect((await ask()).status).toBe(200);
  const refused = await ask();
  expect([refused.status, refused.headers.get('x-ratelimit-global')]).toEqual([429, 'true']);
  expect(await refused.json()).toMatchObject({ global: true, retry_after: 1 });
  expect((await alice.command('go')).calls).toMatchObject([{ status: 204 }]);
  now.mockReturnValue(later + 1000);
  expect([(await ask()).status, discord.overGlobalLimit, discord.breaches]).toEqual([200, 1, []]);
});

test.each([
  [general, 0, SERVERS.home.id, null],
  [CHANNELS.userInstall, 0, null, player('Ana').id],
  [CHANNELS.dm, 1, '0', null],
  [CHANNELS.groupDm, 2, null, player('Ana').id],
])('an interaction in $name tells the bot where it is, and in what language', async (where, ...expected) => {
  const { discord, bot, alice } = await start();
  const seen = [];
  bot.on((it) => {
    const { guildId, userId } = it.authorizingIntegrationOwners;
    seen.push([it.locale, it.context, guildId, userId]);
    return it.reply('Seen');
  });
  await discord.actor(player('Ana', { locale: 'pt-BR' }), where).command('go');
  await alice.command('go');
  expect([seen[0], seen[1][0]]).toEqual([['pt-BR', ...expected], 'en-US']);
});
