import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../src/clock.js';
import { BOT, CHANNELS, channel } from '../../src/playground/index.js';
import { ManualClock } from '../support/clock.js';
import { openApiCheck } from '../support/openapi.js';
import { button, field, file, form, menu, row, startSmallBot as startCheckedBot } from './small-bot.js';

const long = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));
const V2 = 32768;

/** Without Discord's schema, which would catch some of these first. */
const startSmallBot = (options = {}) => startCheckedBot({ checkPayload: undefined, ...options });

/** Sends a callback as it is, past whatever discord.js would check or tidy. */
const callback = (it, type, data?, files?) =>
  it.client.rest.post(Routes.interactionCallback(it.id, it.token), { body: { type, data }, files, auth: false });

async function expectBreach({ discord, bot }, code, reason) {
  await expect.poll(() => bot.errors).toEqual([code]);
  expect(discord.breaches).toEqual([expect.stringContaining(reason)]);
}

/** A refused answer leaves the player waiting, so these tests do not wait for the outcome. */
async function commandBreach(handler, code, reason, where = CHANNELS.general) {
  const setup = await startSmallBot();
  setup.bot.on(handler);
  void setup.alice.in(where).command('go');
  await expectBreach(setup, code, reason);
}

describe('messages', () => {
  const inRow = (...controls) => ({ components: [row(...controls)] });
  test.each([
    ['content', { content: long(2001) }],
    ['embeds:', { embeds: many(11, (title) => ({ title })) }],
    ['title', { embeds: [{ title: long(257) }] }],
    ['description', { embeds: [{ description: long(4097) }] }],
    ['fields:', { embeds: [{ fields: many(26, (name) => ({ name, value: 'v' })) }] }],
    ['fields.0.value', { embeds: [{ fields: [{ name: 'n', value: long(1025) }] }] }],
    ['must not be blank', { embeds: [{ fields: [{ name: 'n', value: ' ' }] }] }],
    ['footer', { embeds: [{ footer: { text: long(2049) } }] }],
    ['6000', { embeds: [{ description: long(3000) }, { description: long(3001) }] }],
    ['an embed is empty', { embeds: [{ color: 1 }] }],
    ['is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['attached picture', { embeds: [{ image: { url: 'attachment://a.svg' } }] }],
    ['5 rows', { components: many(6, (name) => row(button(name))) }],
    ['components.0.components', inRow(...many(6, button))],
    ['components.0.components', inRow()],
    ['unique in a message: id:A', { components: [row(button('A')), row(button('A'))] }],
    ['custom_id', inRow(button('A', { custom_id: long(101) }))],
    ['label', inRow(button(long(81)))],
    ['a label or an emoji', inRow(button(undefined))],
    ['not an emoji', inRow(button('A', { emoji: { name: '→' } }))],
    ['a link button', inRow(button('A', { style: 5, url: 'https://example.com' }))],
    ['a link button', inRow(button('A', { custom_id: undefined }))],
    ['alone in its row', inRow(menu(['a']), button('A'))],
    ['options', inRow(menu(many(26, String)))],
    ['options', inRow(menu([]))],
    ['values must be unique', inRow(menu(['a', 'a']))],
    ['fit the options', inRow(menu(['a'], { max_values: 2 }))],
    ['placeholder', inRow(menu(['a'], { placeholder: long(151) }))],
    ['cannot set', { content: 'a', flags: 2 }],
    ['colour', { embeds: [{ title: 'a', colour: 1 }] }],
    ['parsed or listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['neither uploaded', { content: 'a', attachments: [{ id: '0' }] }],
    ['need the Components V2 flag', { components: [{ type: 10, content: 'a' }] }],
    ['no content or embeds', { flags: V2, content: 'a' }],
    ['40 components', { flags: V2, components: many(21, (name) => row(button(name))) }],
    ['4000 characters', { flags: V2, components: many(2, () => ({ type: 10, content: long(2001) })) }],
  ])('%s (%#)', (reason, data) => commandBreach((it) => callback(it, 4, data), 50035, reason));

  test('an empty one', () => commandBreach((it) => callback(it, 4, { content: ' ' }), 50006, 'empty'));

  test('everything at its limit is accepted', async () => {
    const { discord, post } = await startSmallBot();
    const message = await post({
      content: long(2000),
      embeds: [{ description: long(4096), footer: { text: long(1904) }, image: { url: 'attachment://n0.png' } }],
      components: many(5, (a) => row(...many(5, (b) => button(long(80), { custom_id: a + b + long(96) })))),
      files: many(10, (name) => file(`${name}.png`, 'x', long(1024))),
    });
    expect(message.attachments).toHaveLength(10);
    expect(discord.breaches).toEqual([]);
  });
});

describe('files', () => {
  const send = (files) => (it) => it.reply({ files });
  test('too large', () => commandBreach(send([file('a.txt', long(10 * 2 ** 20 + 1))]), 40005, '10 MiB'));
  test('too many', () => commandBreach(send(many(11, file)), 50035, 'attachments'));
  test('long alt text', () => commandBreach(send([file('a.png', 'a', long(1025))]), 50035, 'description'));
  test('without Attach Files', () =>
    commandBreach(send([file('a.png')]), 50013, 'Attach Files', channel('bare', { appPermissions: [] })));

  test.each([
    ['must list its attachments', { content: 'New' }],
    ['is not attached', { attachments: [] }],
  ])('an update that loses track of a picture: %s', async (reason, update) => {
    const setup = await startSmallBot();
    const embeds = [{ image: { url: 'attachment://a.png' } }];
    const message = await setup.post({ embeds, files: [file('a.png')], components: [row(button('A'))] });
    setup.bot.on((it) => it.update(update));
    void setup.alice.press(message, 'A');
    await expectBreach(setup, 50035, reason);
    expect(setup.discord.latest(message)).toBe(message);
  });
});

describe('forms and choices', () => {
  test.each([
    ['title', { ...form(field('a')), title: long(46) }],
    ['components:', form(...many(6, field))],
    ['label', form(field(long(41)))],
    ['unique in a form', form(field('a'), field('a'))],
    ['max_length', form(field('a', { max_length: 4001 }))],
    ['placeholder', form(field('a', { placeholder: long(101) }))],
    ['components.0.type', form(row(field('a').component))],
  ])('a form: %s', (reason, data) => commandBreach((it) => callback(it, 9, data), 50035, reason));

  test.each([
    ['choices:', 8, { choices: many(26, (name) => ({ name, value: name })) }],
    ['choices.0.value', 8, { choices: [{ name: 'a', value: long(101) }] }],
    ["the option's type", 8, { choices: [{ name: 'a', value: 1 }] }],
    ['callback 5 does not answer this autocomplete', 5, undefined],
  ])('autocomplete: %s', async (reason, type, data) => {
    const setup = await startSmallBot();
    setup.bot.on((it) => callback(it, type, data));
    void setup.alice.autocomplete('game play', { move: '' });
    await expectBreach(setup, 50035, reason);
  });

  test.each([7, 9])('callback %i does not answer the form of a command', async (type) => {
    const setup = await startSmallBot();
    setup.bot.on((it) => (it.isCommand() ? it.showModal(form(field('a'))) : callback(it, type, {})));
    void setup.alice.submit((await setup.alice.command('go')).form, 'text');
    await expectBreach(setup, 50035, 'does not answer this form');
  });
});

describe('the life of a token', () => {
  const afterDefer = (next) => (it) => it.deferReply().then(() => next(it));

  test.each([6, 7, 8])('callback %i does not answer a command', (type) =>
    commandBreach((it) => callback(it, type, {}), 50035, 'does not answer this command'),
  );
  test('two acknowledgements', () =>
    commandBreach(
      afterDefer((it) => callback(it, 9, {})),
      40060,
      'twice',
    ));
  test('a defer with the V2 flag', () => commandBreach((it) => callback(it, 5, { flags: V2 }), 50035, 'no flag but'));
  test('a private answer to a public defer', () =>
    commandBreach(
      afterDefer((it) => it.followUp({ content: 'Secret', flags: 64 })),
      50035,
      'cannot become private',
    ));
  test('a follow-up before any answer', () => commandBreach((it) => it.webhook.send('a'), 10015, 'not acknowledged'));

  test('Components V2 is permanent', () =>
    commandBreach(
      async (it) => {
        await it.reply({ flags: V2, components: [{ type: 10, content: 'a' }] });
        await it.editReply({ flags: 0, content: 'a', components: [] });
      },
      50035,
      'no content or embeds',
    ));

  test('a sixth follow-up in a user install', async () => {
    const setup = await startSmallBot();
    setup.bot.on(async (it) => {
      await it.reply('First');
      for (const text of many(6, String)) await it.followUp(text);
    });
    const [guest, member] = await Promise.all(
      [setup.alice.in(CHANNELS.userInstall), setup.alice].map((it) => it.command('go')),
    );
    await expectBreach(setup, 40094, '5 follow-ups');
    expect(guest.posted).toHaveLength(6);
    await expect.poll(() => member.posted).toHaveLength(7);
  });

  test('an answer after 3 seconds', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.on((it) => sleep(3100).then(() => it.reply('Late')));
    expect((await alice.command('go')).failure).toBe('The application did not respond.');
    await expect.poll(() => bot.errors).toEqual([10062]);
    expect(discord.breaches).toEqual([
      expect.stringContaining('/go was not answered'),
      expect.stringContaining('10062'),
    ]);
  });

  test('a defer that is never finished', async () => {
    const { discord, bot, alice } = await startSmallBot();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    bot.on((it) => it.deferReply().then(() => vi.advanceTimersByTime(MINUTE / 2)));
    expect((await alice.command('go')).failure).toBe('The bot is still thinking.');
    expect(discord.breaches).toEqual([expect.stringContaining('deferred and never answered')]);
  });

  test('a token that was never issued', () =>
    commandBreach((it) => it.client.rest.post(Routes.webhook(BOT.id, 'made-up'), { body: {} }), 10015, 'this token'));

  test('the channel route for a private message', () =>
    commandBreach(
      async (it) => {
        const { resource } = await it.reply({ content: 'a', flags: 64, withResponse: true });
        await it.client.rest.patch(Routes.channelMessage(it.channelId, resource.message.id), { body: {} });
      },
      10008,
      'no such public message',
    ));

  test('a body that is not JSON', () =>
    commandBreach(
      (it) => it.client.rest.post(Routes.interactionCallback(it.id, it.token), { body: '{', passThroughBody: true }),
      50109,
      'cannot be read',
    ));

  test('an edit after 15 minutes', async () => {
    const clock = new ManualClock();
    const setup = await startSmallBot({ now: clock.now });
    setup.bot.on(async (it) => {
      await it.reply('New');
      await clock.advance(15 * MINUTE - 1);
      await it.editReply('In time');
      await clock.advance(1);
      await it.editReply('Too late');
    });
    await setup.alice.command('go');
    await expectBreach(setup, 50027, '15 minutes');
    expect(setup.alice.messages()[0].content).toBe('In time');
  });

  test.each([CHANNELS.userInstall, CHANNELS.groupDm, channel('bare', { appPermissions: [] })])(
    'the channel route in $name',
    (where) =>
      commandBreach(
        async (it) => {
          const { resource } = await it.reply({ content: 'a', withResponse: true });
          await it.client.rest.patch(Routes.channelMessage(it.channelId, resource.message.id), {
            body: { content: 'b' },
          });
        },
        50001,
        'no access',
        where,
      ),
  );

  test('an edit of a deleted message fails, and is no breach', async () => {
    const { discord, bot, alice } = await startSmallBot();
    bot.on(async (it) => {
      discord.deleteMessage((await it.reply({ content: 'a', withResponse: true })).resource.message);
      await it.editReply('b');
    });
    await alice.command('go');
    await expect.poll(() => bot.errors).toEqual([10008]);
    expect(discord.breaches).toEqual([]);
  });

  test('a route that is not served', () => commandBreach((it) => it.client.users.createDM(it.user), 0, 'not serve'));
});

describe('commands', () => {
  const named = (name, more = {}) => ({ name, description: 'About', ...more });
  const text = (name, more = {}) => named(name, { type: 3, ...more });
  const withOptions = (...options) => [named('a', { options })];
  const choices = (count, value) => many(count, (name) => ({ name, value: value ?? name }));

  test.each([
    ['lower case', [named('Go')]],
    ['name', [named('two words')]],
    ['description', [{ name: 'a' }]],
    ['description', [named('a', { description: long(101) })]],
    ['command names must be unique', [named('a'), named('a')]],
    ['body:', many(101, named)],
    ['options:', withOptions(...many(26, text))],
    ['option names must be unique', withOptions(text('a'), text('a'))],
    ['required options come first', withOptions(text('a'), text('b', { required: true }))],
    ['beside options', withOptions(text('a'), named('b', { type: 1 }))],
    ['a group holds subcommands', withOptions(named('b', { type: 2, options: [text('a')] }))],
    ['with autocomplete', withOptions(text('a', { autocomplete: true, choices: choices(1) }))],
    ['choices:', withOptions(text('a', { choices: choices(26) }))],
    ['choices.0.value', withOptions(text('a', { choices: choices(1, long(101)) }))],
    ['name_localizations', [named('a', { name_localizations: { xx: 'b' } })]],
    ['name_localizations.de: must be lower case', [named('a', { name_localizations: { de: 'B' } })]],
    ['description_localizations.de', [named('a', { description_localizations: { de: long(101) } })]],
    ['translated option names', withOptions(text('a', { name_localizations: { de: 'b' } }), text('b'))],
    ['description', [named('Wave', { type: 2 })]],
    [
      '8000',
      withOptions(
        ...many(4, (name) =>
          text(name, { choices: choices(25).map((it) => ({ ...it, name_localizations: { de: long(100) } })) }),
        ),
      ),
    ],
    ['8000', withOptions(...many(4, (name) => text(name, { choices: choices(25, long(100)) })))],
  ])('%s (%#)', async (reason, body) => {
    const { discord, bot } = await startSmallBot();
    const before = discord.commands.list();
    await expect(bot.register(body)).rejects.toMatchObject({ code: 50035 });
    expect(discord.breaches).toEqual([expect.stringContaining(reason)]);
    expect(discord.commands.list()).toBe(before);
  });

  test('leaving out the Entry Point command', async () => {
    const { discord, bot } = await startSmallBot();
    discord.commands.replace([named('launch', { type: 4, handler: 2 })]);
    await expect(bot.register()).rejects.toMatchObject({ code: 50240 });
    expect(discord.commands.list()).toMatchObject([{ name: 'launch', application_id: BOT.id }]);
  });
});

describe('the payload check', () => {
  test('a mismatch is a breach, and the message does not appear', async () => {
    const setup = await startSmallBot({ checkPayload: (kind) => (kind === 'callback' ? 'odd shape' : undefined) });
    void setup.alice.command('go');
    await expectBreach(setup, 50035, 'odd shape');
    expect(setup.alice.messages()).toEqual([]);
  });

  // Discord's schema is not part of the project, so this test exists only when a copy is named.
  if (process.env.DISCORD_OPENAPI) {
    test.each([
      ['callback', (content) => ({ type: 4, data: { content } })],
      ['callback', (content) => ({ type: 7, data: { content } })],
      ['callback', (name) => ({ type: 8, data: { choices: [{ name, value: 'a' }] } })],
      ['callback', (title) => ({ type: 9, data: { ...form(field('a')), title } })],
      ['edit', (content) => ({ content })],
      ['followUp', (content) => ({ content })],
      ['channelPost', (content) => ({ content })],
      ['channelEdit', (content) => ({ content })],
      ['register', (description) => [{ name: 'a', description, default_member_permissions: '32' }]],
    ])("Discord's schema judges a %s (%#)", (kind, payload) => {
      const check = openApiCheck(process.env.DISCORD_OPENAPI);
      expect(check(kind, payload('fine'))).toBeUndefined();
      expect(check(kind, payload(long(5000)))).toContain('characters');
    });
  }
});
