import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TIME_TO_SEE } from '../../src/games/hangman/pacing.js';
import { openBrowser, typeCommand } from '../support/browser.js';
import { runPlayground } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

test('two players win hangman in Chromium, through a restart of the program', async (context) => {
  const { page, problems } = await openBrowser(context);
  const folder = scratchFolder();
  const { url, kill } = await runPlayground(folder);
  const board = page.getByRole('article').last();
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const expectText = (locator) => expect.poll(() => locator.innerText());
  const expectWord = (number) => expectText(board.locator('pre').nth(number - 1));

  await page.goto(url);
  await typeCommand(page, '/hangman start custom:true');
  await page.getByRole('dialog').getByRole('textbox').fill('bun\nbird');
  await click('Submit');
  await expectWord(2).toContain('....');
  expect(await page.content()).not.toMatch(/bird/i);

  await click('Play as Bob');
  await page.getByRole('combobox').pressSequentially('/hangman guess letter:b word:');
  await page.getByRole('option', { name: /2/ }).click();
  await click('Send');
  await expectWord(2).toContain('B...');
  await expectText(board).toContain('Bob guessed B on word 2');

  await typeCommand(page, '/hangman guess letter:7 word:1');
  await expectText(board).toContain('Only you can see this');
  await click('Dismiss message');
  await typeCommand(page, '/hangman guess letter:x word:1');
  await expectText(board).toMatch(/Word 1.*3 lives[\s\S]*Word 2.*4 lives/);
  // Bob's miss holds back the others' guesses for a moment, and a restart can be quicker than that.
  const missSeen = sleep(TIME_TO_SEE);

  await kill();
  await expectText(page.getByRole('status')).toContain('not running');
  await runPlayground(folder, new URL(url).port);
  await expectText(page.getByRole('status')).toBe('');
  await click('Play as Carol');
  await typeCommand(page, '/hangman board');
  await expectWord(2).toContain('B...');
  await expectText(board).toContain('The keys play word 1');

  await missSeen;
  for (const [key, shown] of Object.entries({ B: 'B..', U: 'BU.', N: 'BUN' })) {
    await click(key);
    await expectWord(1).toContain(shown);
  }
  // Its Solve is new, and a press that came sooner than anyone can react would be taken for a double tap.
  await board.getByRole('button', { name: /Solve/ }).click({ delay: 400 });
  await page.getByRole('dialog').getByRole('textbox').fill('bird');
  await page.keyboard.press('Enter');
  await expectWord(2).toContain('BIRD');
  await expectText(board).toMatch(/Carol[\s\S]*Play again/);

  expect(await page.getByRole('status').innerText()).toBe('');
  expect(problems).toEqual([]);
});

test('a moderator uploads a Hebrew list in Chromium, and its word reads from the right', async (context) => {
  const { page, problems } = await openBrowser(context);
  await page.goto((await runPlayground(scratchFolder())).url);
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const board = page.getByRole('article').last();
  await click('Play as Moderator');
  await page.getByRole('combobox').fill('/words add name:Greetings file:');
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'my words.csv', mimeType: 'text/csv', buffer: Buffer.from('word,clue\nשלום,Hello') });
  await expect.poll(() => page.getByRole('combobox').inputValue()).toContain('my words.csv');
  await click('Send');
  await click('Save');
  await expect.poll(() => board.innerText()).toContain('Saved');
  await typeCommand(page, '/hangman start list:Greetings');
  await click('ש');
  await expect.poll(() => board.locator('pre').innerText()).toContain('ש...');
  const [letter, dot] = await board.locator('pre').evaluate((block) => {
    const text = document.createTreeWalker(block, NodeFilter.SHOW_TEXT).nextNode();
    return [0, 1].map((step) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf('ש') + step);
      range.setEnd(text, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(letter).toBeGreaterThan(dot);
  expect(problems).toEqual([]);
});
