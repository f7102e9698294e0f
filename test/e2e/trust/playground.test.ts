import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MOST_CHARACTERS, MOST_MESSAGES } from '../../../src/playground/history.js';
import { BOT, CHANNELS, startPlayground } from '../../../src/playground/index.js';
import { openBrowser, typeCommand } from '../../support/browser.js';
import { spawnParlor } from '../../support/program.js';
import { scratchFolder } from '../../support/scratch.js';

const HISTORY = 'data/playground-messages.jsonl';

/** Starts `parlor playground`, and goes to its page. */
async function openIn(page, folder = scratchFolder()) {
  const program = spawnParlor(folder, { PORT: '0' }, [], 'playground');
  const address = /open at (http:\S+)\s/;
  await expect.poll(() => program.output.stderr).toMatch(address);
  await page.goto(address.exec(program.output.stderr)[1]);
  return program;
}

test('keys move through a menu, and only Enter chooses', async (context) => {
  const { page, problems } = await openBrowser(context);
  await openIn(page);
  await page.getByRole('button', { name: 'Play as Moderator' }).click();
  await typeCommand(page, '/hangman start');
  await page.getByRole('button', { name: 'E', exact: true }).waitFor();
  await typeCommand(page, '/tables');
  const menu = page.getByRole('combobox', { name: /close/i });
  const isOpen = () => expect.poll(() => menu.evaluate((it) => it.matches(':open')));
  const choices = [];
  page.on('request', (request) => request.postData()?.includes('"select"') && choices.push(request));
  for (const key of ['ArrowDown', 'ArrowUp', 'End', 'm']) {
    await menu.press(key);
    await isOpen().toBe(true);
    await page.keyboard.press('Escape');
    await isOpen().toBe(false);
  }
  await menu.press('ArrowDown');
  await isOpen().toBe(true);
  await page.keyboard.press('ArrowDown');
  expect(choices).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('.scroller').innerText()).toContain('table is closed');
  expect([choices.length, problems]).toEqual([1, []]);
});

test('at 320 px, every player has their own initials and every row of keys is one line', async (context) => {
  const { page } = await openBrowser(context, { viewport: { width: 320, height: 640 } });
  await openIn(page);
  await typeCommand(page, '/hangman start');
  await page.getByRole('button', { name: 'E', exact: true }).waitFor();
  const initials = await page.locator('[aria-label^="Play as"] .avatar').allInnerTexts();
  expect([initials.length, new Set(initials).size]).toEqual([5, 5]);
  const rows = await page
    .locator('article .row')
    .evaluateAll((all) =>
      all.map(({ children }) => new Set([...children].map((key) => key.getBoundingClientRect().top)).size),
    );
  expect(rows).toEqual([1, 1, 1, 1, 1]);
  expect(await page.locator('.scroller').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(320);
});

test.for(['SIGINT', 'SIGKILL'])(
  'after %s and a new start, old buttons work and no token is kept',
  async (signal, context) => {
    const { page, problems } = await openBrowser(context);
    const folder = scratchFolder();
    const first = await openIn(page, folder);
    await typeCommand(page, '/cat start');
    await page.getByRole('button', { name: 'Quit' }).waitFor();
    await typeCommand(page, '/cat live');
    const secret = (await page.getByRole('link', { name: 'Play in the browser' }).getAttribute('href'))
      .split('.')
      .at(-1);
    const saved = () => readFileSync(join(folder, HISTORY), 'utf8');
    if (signal === 'SIGKILL') await expect.poll(saved).toContain('Play in the browser');
    await first.signal(signal);
    expect(saved()).not.toContain(secret);

    await openIn(page, folder);
    await expect.poll(() => page.locator('article img').evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
    expect(await page.getByRole('button', { name: 'Play in the browser' }).isDisabled()).toBe(true);
    await page.getByRole('button', { name: 'Quit' }).click();
    await expect.poll(() => page.getByRole('article').first().innerText()).toContain('Alice stopped at 0 points');
    await typeCommand(page, '/cat start');
    await expect.poll(() => page.getByRole('article').last().innerText()).toContain('Jump 1');
    await page.getByRole('button', { name: 'Play as Bob' }).click();
    await expect.poll(() => page.getByRole('article').count()).toBe(2);
    expect(problems).toEqual([]);
  },
);

/** What a second playground has, after `use` has had the messages of the first. */
async function afterRestart(history, use) {
  const first = await startPlayground({ history });
  const { messages } = first.discord;
  const origin = { channel: CHANNELS.general, player: BOT, command: undefined };
  use((content, uploads = []) => messages.post(origin, { body: { content }, uploads }), messages);
  await first.close();
  const second = await startPlayground({ history });
  onTestFinished(() => second.close());
  return second.discord.messages.all().map(({ content }) => content);
}

test('only the newest messages are kept, by number and by size', async () => {
  const history = join(scratchFolder(), HISTORY);
  const numbers = Array.from({ length: MOST_MESSAGES + 5 }, (_, index) => String(index));
  expect(await afterRestart(history, (post) => numbers.map((it) => post(it)))).toEqual(numbers.slice(5));
  const upload = { slot: '0', name: 'big.png', bytes: new Uint8Array(MOST_CHARACTERS / 3) };
  expect(await afterRestart(history, (post) => [...'abc'].map((it) => post(it, [upload])))).toEqual(['b', 'c']);
  expect(statSync(history).size).toBeLessThanOrEqual(MOST_CHARACTERS);
});

test('a damaged line, a deleted message and a token in text do not come back', async () => {
  const history = join(scratchFolder(), 'messages.jsonl');
  writeFileSync(history, '{"id":\nnull\n{"id":"1"}\n');
  const kept = await afterRestart(history, (post, messages) => {
    messages.delete(post('gone').id);
    post('[Play](http://127.0.0.1:3000/cat/0/#secret) or https://example.com/#rules');
  });
  expect(kept).toEqual(['[Play](http://127.0.0.1:3000/cat/0/) or https://example.com/#rules']);
});
