import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { BOT, CHANNELS, channel, labelsOf, PLAYERS, player, textOf } from '../../src/playground/index.js';
import { button, COMMANDS, field, file, form, menu, row, startSmallBot } from './small-bot.js';

const { bob, admin, moderator } = PLAYERS;

describe('commands', () => {
  test('options reach discord.js with their types', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.on((it) => {
      const values = [it.options.getString('move'), it.options.getInteger('size'), it.options.getBoolean('quick')];
      return it.reply([it.options.getSubcommand(), ...values, it.options.getUser('friend').displayName].join());
    });
    const outcome = await alice.command('game play', { move: 'a1', size: 2, quick: false, friend: player('**猫**') });
    expect(outcome.text).toBe('play,a1,2,false,**猫**');
    expect(outcome.calls).toMatchObject([{ kind: 'callback', status: 204 }]);
    expect(discord.breaches).toEqual([]);
  });

  test.each([
    ['nope', {}, 'not offered'],
    ['game', {}, 'not offered'],
    ['admin', {}, 'not offered'],
    ['game play', {}, 'needs move'],
    ['game play', { move: 1 }, 'must be text'],
    ['game play', { move: 'x'.repeat(21) }, 'too long'],
    ['game play', { move: 'a', size: 6 }, 'at most 5'],
    ['game play', { move: 'a', size: 0 }, 'at least 1'],
    ['game play', { move: 'a', size: 1.5 }, 'whole number'],
    ['game play', { move: 'a', level: 'odd' }, 'one of'],
    ['game play', { move: 'a', other: 1 }, 'no option'],
  ])('the client refuses /%s %o, which the raw way sends', async (name, values, reason) => {
    const { alice } = await startSmallBot();
    await expect(alice.command(name, values)).rejects.toThrow(reason);
    expect((await alice.raw.command(name, values)).text).toBe('Hello');
  });

  test('the picker follows permissions, contexts, installs and servers', async () => {
    const { discord, bot } = await startSmallBot();
    const body = [{ name: 'own', description: 'Only here' }];
    await bot.client.rest.put(Routes.applicationGuildCommands(BOT.id, CHANNELS.secondServer.server.id), { body });
    const offered = (who, where) =>
      discord
        .actor(who, where)
        .commands()
        .map(({ name }) => name);
    expect(offered(moderator, CHANNELS.general)).toEqual(['go', 'local', 'game play']);
    expect(offered(admin, CHANNELS.thread)).toEqual(['go', 'admin', 'local', 'game play']);
    expect(offered(bob, CHANNELS.secondServer)).toEqual(['own', 'go', 'local', 'game play']);
    expect(offered(bob, CHANNELS.userInstall)).toEqual(['go', 'game play']);
    expect(offered(bob, CHANNELS.groupDm)).toEqual(['go', 'admin', 'game play']);
    expect(await bot.client.rest.get(Routes.applicationCommands(BOT.id))).toMatchObject(COMMANDS);
  });

  test.each(Object.entries(CHANNELS))('discord.js knows the place in %s', async (_, where) => {
    const { discord, bot } = await startSmallBot();
    bot.on((it) =>
      it.reply([it.channelId, it.guildId, it.user.id, it.memberPermissions?.has('ManageMessages')].join()),
    );
    const { text } = await discord.actor(moderator, where).command('go');
    expect(text).toBe([where.id, where.server?.id, moderator.id, where.server && true].join());
  });

  test('autocomplete', async () => {
    const { bot, alice } = await startSmallBot();
    bot.on((it) => it.respond([{ name: `${it.options.getFocused()}1`, value: 'x' }]));
    expect((await alice.autocomplete('game play', { size: 2, move: 'a' })).choices).toEqual([
      { name: 'a1', value: 'x' },
    ]);
    await expect(alice.autocomplete('game play', { size: 2 })).rejects.toThrow('no autocomplete');
  });
});

describe('components', () => {
  test('a press uses the message as it is now, and a raw press an old snapshot', async () => {
    const { discord, bot, alice, post } = await startSmallBot();
    const old = await post({ content: 'Board', components: [row(button('A'), button('Off', { disabled: true }))] });
    await expect(alice.press(old, 'Off')).rejects.toThrow('disabled');
    bot.on((it) => it.update({ content: it.customId, components: [row(button('B'))] }));
    expect((await alice.press(old, 'A')).updated).toMatchObject({ id: old.id, content: 'id:A' });
    expect(labelsOf(discord.latest(old))).toEqual(['B']);
    await expect(alice.press(old, 'A')).rejects.toThrow('no button');
    expect((await alice.raw.press(old, 'A')).text).toBe('id:A');
    expect((await alice.raw.press(old, 'unknown')).text).toBe('unknown');
    discord.deleteMessage(old);
    await expect(alice.press(old, 'B')).rejects.toThrow('deleted');
  });

  test('a private message is for its owner only', async () => {
    const { discord, alice, post } = await startSmallBot();
    const message = await post({ content: 'Secret', flags: 64, components: [row(button('A'))] });
    expect(alice.messages()).toEqual([message]);
    expect(discord.actor(bob).messages()).toEqual([]);
    await expect(discord.actor(bob).press(message, 'A')).rejects.toThrow('cannot see');
    expect((await post('Hi', alice.in(channel('strict', { forcesPrivate: true })))).private).toBe(true);
  });

  test('a menu opens a form, whose answer updates the message', async () => {
    const { discord, bot, alice, post } = await startSmallBot();
    const message = await post({ components: [row(menu(['One', 'Two']))] });
    await expect(alice.select(message, 'Three')).rejects.toThrow('no "Three"');
    bot.on((it) => it.showModal(form(field('word', { value: it.values[0], max_length: 12 }), field('note'))));
    const opened = (await alice.select(message, 'Two')).form;
    await expect(alice.submit(opened, {})).rejects.toThrow('required');
    await expect(alice.submit(opened, { word: 'x'.repeat(13), note: 'n' })).rejects.toThrow('at most 12');
    bot.on((it) => it.update(['word', 'note'].map((id) => it.fields.getTextInputValue(id)).join()));
    expect((await alice.submit(opened, { 'Your note': 'hi' })).updated.content).toBe('value:Two,hi');
    expect(discord.breaches).toEqual([]);
  });
});

describe('answers', () => {
  test('after a defer, the outcome is the real answer, which pings nobody', async () => {
    const { bot, alice } = await startSmallBot();
    bot.on(async (it) => {
      await it.deferReply({ flags: 64 });
      await sleep(50);
      await it.followUp(`<@${alice.id}>`);
    });
    expect(await alice.command('go')).toMatchObject({ deferred: true, pings: [], privateText: `<@${alice.id}>` });
    expect(alice.messages()).toHaveLength(1);
  });

  test('a public placeholder can give way to a private follow-up', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.on(async (it) => {
      await it.deferReply();
      await it.deleteReply();
      await it.followUp({ content: 'No', flags: 64 });
    });
    expect(await alice.command('go')).toMatchObject({ privateText: 'No', posted: [] });
    expect(discord.actor(bob).messages()).toEqual([]);
  });

  test('a deferred update resolves with its edit, or alone', async () => {
    const { discord, bot, alice, post } = await startSmallBot();
    const message = await post({ components: [row(button('A'))] });
    bot.on((it) => it.deferUpdate().then(() => it.editReply('Later')));
    expect((await alice.press(message, 'A')).updated.content).toBe('Later');
    bot.on((it) => it.deferUpdate());
    expect(await alice.press(message, 'A')).toMatchObject({ deferred: true, messages: [], failure: undefined });
    expect(discord.breaches).toEqual([]);
  });

  test('with_response, follow-ups, their edits and the channel route', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.on(async (it) => {
      const { resource } = await it.reply({ content: 'One', withResponse: true });
      await it.editReply({ message: await it.followUp('Two'), content: 'Second' });
      await it.client.rest.patch(Routes.channelMessage(it.channelId, resource.message.id), {
        body: { content: 'First' },
      });
    });
    await alice.command('go');
    await expect.poll(() => alice.messages().map(textOf)).toEqual(['First', 'Second']);
    expect(discord.breaches).toEqual([]);
  });

  test('files are replaced, kept, piled up or cleared', async () => {
    const { discord, bot, alice, post } = await startSmallBot();
    const message = await post({ files: [file('a.png', 'bytes', 'Alt')], components: [row(button('A'))] });
    expect(message.attachments).toMatchObject([{ name: 'a.png', alt: 'Alt', bytes: Buffer.from('bytes') }]);
    const after = async (handler) => {
      bot.on(handler);
      return (await alice.press(message, 'A')).message.attachments.map(({ name }) => name);
    };
    const edit = (request) => async (it) => {
      await it.deferUpdate();
      await it.client.rest.patch(Routes.webhookMessage(BOT.id, it.token), request);
    };
    expect(await after((it) => it.update({ files: [file('b.png')] }))).toEqual(['b.png']);
    expect(await after((it) => it.update({ attachments: [{ id: it.message.attachments.firstKey() }] }))).toEqual([
      'b.png',
    ]);
    expect(await after(edit({ body: {}, files: [{ name: 'c.png', data: 'c' }] }))).toEqual(['b.png', 'c.png']);
    expect(await after((it) => it.update({ attachments: [] }))).toEqual([]);
    expect(discord.breaches).toEqual([]);
  });

  const content = `<@${bob.id}> <@${admin.id}> <@&5> @everyone`;
  test.each([
    ['users by default', { content }, [bob.id, admin.id]],
    ['nobody', { content, allowedMentions: { parse: [] } }, []],
    ['those listed', { content, allowedMentions: { users: [bob.id, moderator.id] } }, [bob.id]],
    ['roles and everyone', { content, allowedMentions: { parse: ['roles', 'everyone'] } }, ['&5', '@everyone']],
    ['nobody from an embed', { embeds: [{ description: content }] }, []],
    ['nobody else in private', { content, flags: 64 }, []],
    ['from Components V2', { flags: 32768, components: [{ type: 10, content }] }, [bob.id, admin.id]],
  ])('a message pings %s', async (_, payload, pings) => {
    const { post } = await startSmallBot();
    expect((await post(payload)).pings).toEqual(pings);
  });
});
