import { createCanvas } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { CHANNELS, PLAYERS, startPlayground } from '../../src/playground/index.js';
import { openBrowser, PHONE, typeCommand } from '../support/browser.js';
import { button, connect, field, file, form, menu, row } from './small-bot.js';

async function openPlayground(context, options = {}) {
  const { page, problems } = await openBrowser(context, options);
  const playground = await startPlayground();
  onTestFinished(() => playground.close());
  const bot = await connect(playground);
  await page.goto(playground.url);
  await bot.register();
  const click = (name, role = 'button') => page.getByRole(role, { name, exact: true }).click();
  const texts = (selector) => expect.poll(() => page.locator(selector).allInnerTexts());
  return { page, problems, playground, bot, click, texts, last: page.getByRole('article').last() };
}

function echo(it) {
  if (it.isAutocomplete())
    return it.respond(
      [1, 2].map((n) => ({ name: `Go ${it.options.getFocused()}${n}`, value: it.options.getFocused() + n })),
    );
  return it.reply(
    it.options.data[0].options.map(({ name, value, user }) => `${name}=${user?.displayName ?? value}`).join(),
  );
}

test('a command can be typed, picked by keyboard or picked by mouse', async (context) => {
  const { page, problems, bot, click, texts } = await openPlayground(context);
  const box = page.getByRole('combobox');
  bot.on(echo);

  await typeCommand(page, '/game play move:a b size:2 level:very quick:t friend:@bob');
  await texts('.markdown').toEqual(['move=a b,size=2,level=very hard,quick=true,friend=Bob']);

  await click('Play as Bob');
  await page.keyboard.type('/pl');
  await box.press('Enter');
  await box.press('x');
  await texts('[role=option] b').toEqual(['Go x1', 'Go x2']);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'q', 'Tab', 'f', 'Tab', 'Enter']) await box.press(key);
  await texts('.markdown').toContain('move=x2,quick=false');

  await click('Commands');
  for (const name of ['/game play About play', 'Go 1', 'friend: About friend', '@Carol']) await click(name, 'option');
  await click('Send');
  await texts('.markdown').toContain('move=1,friend=Carol');

  await typeCommand(page, '/game play a1 size:9');
  await texts('[role=alert]').toEqual(['size must be at most 5.']);
  expect(await box.inputValue()).toBe('/game play a1 size:9');
  expect(problems).toEqual([]);
});

test('buttons, menus, forms, private replies, pings and links work', async (context) => {
  const { page, problems, bot, click, texts, last } = await openPlayground(context);
  bot.on((it) => it.reply({ content: 'Board', components: [row(button('Ask')), row(menu(['One', 'Two']))] }));
  await typeCommand(page, '/go');
  await texts('.markdown').toEqual(['Board']);

  let count = 0;
  bot.on((it) => it.update(`${it.values} ${++count}`));
  for (const time of [1, 2]) {
    await expect.poll(() => last.locator('select').inputValue()).toBe('');
    await last.locator('select').selectOption({ label: 'Two' });
    await texts('.markdown').toEqual([`value:Two ${time}`]);
  }

  bot.on((it) => it.showModal(form(field('words', { style: 2 }))));
  await click('Ask');
  await page.getByLabel('Your words').fill('one\ntwo');
  bot.on((it) => it.reply({ content: it.fields.getTextInputValue('words'), flags: 64 }));
  await click('Submit');
  await texts('[data-private=true] .markdown').toEqual(['one\ntwo']);
  await click('Play as Carol');
  await texts('[data-private=true]').toEqual([]);

  const boardId = await last.getAttribute('id');
  await click('games');
  bot.on((it) => it.reply(`<@${PLAYERS.bob.id}> [see](https://discord.com/channels/${it.guildId}/1/${boardId})`));
  await typeCommand(page, '/go');
  await texts('.pinged').toEqual(['Pinged Bob']);
  await texts('[aria-label="Play as Bob"] .badge').toEqual(['1']);
  await click('Play as Bob');
  await texts('.badge').toEqual([]);
  await click('see');
  await texts('.markdown').toEqual(['value:Two 2']);
  await page.reload();
  await texts('[aria-pressed=true] .name').toEqual(['Bob']);
  await click('Delete');
  await texts('article').toEqual([]);
  expect(problems).toEqual([]);
});

test('a channel post and its ping appear with no action on the page', async (context) => {
  const { page, problems, bot, click, texts } = await openPlayground(context);
  await page.getByRole('combobox').waitFor();
  const body = { content: `Your turn, <@${PLAYERS.bob.id}>` };
  await bot.client.rest.post(`/channels/${CHANNELS.general.id}/messages`, { body });
  await texts('.markdown').toEqual(['Your turn, @Bob']);
  await texts('.pinged').toEqual(['Pinged Bob']);
  await texts('[aria-label="Play as Bob"] .badge').toEqual(['1']);
  await click('Play as Bob');
  await texts('[data-pinged=true] .markdown').toEqual(['Your turn, @Bob']);
  expect(problems).toEqual([]);
});

test('thinking, a failed interaction and its breach are shown', async (context) => {
  const { page, bot, click, texts } = await openPlayground(context);
  const deferred = new Promise((resolve) => bot.on((it) => it.deferReply().then(() => resolve(it))));
  await typeCommand(page, '/go');
  await texts('article .waiting').toEqual(['Parlor is thinking…']);
  await (await deferred).editReply({ components: [row(button('Dead'))] });
  bot.on(() => {});
  await click('Dead');
  await texts('article [role=alert]').toEqual([expect.stringContaining('This interaction failed')]);
  await texts('.alerts').toEqual([expect.stringContaining('not answered within 3 seconds')]);
});

test('a button takes no second click while the bot is answering', async (context) => {
  const { page, bot } = await openPlayground(context);
  bot.on((it) => it.reply({ components: [row(button('Slow'))] }));
  await typeCommand(page, '/go');
  const slow = page.getByRole('button', { name: 'Slow' });
  await slow.waitFor();
  let presses = 0;
  bot.on((it) => it.deferUpdate().then(() => presses++));
  await slow.dblclick();
  await expect.poll(() => slow.getAttribute('aria-busy')).toBe('false');
  expect(presses).toBe(1);
});

test('on a phone, a full message fits, and no HTML comes alive', async (context) => {
  const { page, problems, playground, bot, click, texts, last } = await openPlayground(context, { viewport: PHONE });
  const html = '<img src=x onerror=alert(1)>';
  const line = '0123456789'.repeat(3);
  const picture = createCanvas(640, 400).toBuffer('image/png');
  bot.on((it) =>
    it.reply({
      content: `${html} [a](javascript:alert(1)) **bold** ||hidden|| <t:${Math.round(Date.now() / 1000) + 7200}:R>`,
      embeds: [
        { title: html, description: `\`\`\`\n${line}\n\`\`\``, image: { url: 'attachment://a.png' } },
        { image: { url: `${playground.url}/linked.png` }, footer: { text: 'x'.repeat(200) } },
      ],
      files: [file('a.png', picture, html), file('game.html', html)],
      components: [row(...[...'ABCDE'].map((label) => button(label))), row(button(html))],
    }),
  );
  await typeCommand(page, '/go');
  await texts('.embed-title').toEqual([html]);
  expect(await last.locator('.markdown').first().innerText()).toBe(`${html} [a](javascript:alert(1)) bold  in 2 hours`);
  await click('Spoiler');
  await texts('.spoiler').toEqual(['hidden']);
  await expect.poll(() => last.locator('img').evaluateAll((all) => all.map((it) => it.naturalWidth))).toEqual([640]);
  expect((await last.locator('pre').boundingBox()).height).toBeLessThan(40);
  expect((await last.locator('.row').first().boundingBox()).height).toBeLessThan(50);
  expect(await page.locator('.scroller').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(PHONE.width);

  const [download] = await Promise.all([page.waitForEvent('download'), click('game.html', 'link')]);
  expect(download.suggestedFilename()).toBe('game.html');
  await last.locator('img').click();
  expect((await page.locator('dialog img').boundingBox()).width).toBe(PHONE.width);
  await page.keyboard.press('Escape');
  await click('Channels');
  await click('Group DM');
  await texts('article').toEqual([]);
  expect(problems).toEqual([]);
});
