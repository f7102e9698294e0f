import { join } from 'node:path';
import { expect, test } from 'vitest';
import { words as common } from '../../src/games/common-words.js';
import { words as hangman } from '../../src/games/hangman/words.js';
import { loadLanguage } from '../../src/locales.js';
import { openBrowser, typeCommand } from '../support/browser.js';
import { runPlayground } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';

const de = loadLanguage('de', []);

test("the playground sets one player's language, for commands and answers, and keeps it", async (context) => {
  const { page, problems } = await openBrowser(context);
  const click = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const expectLast = () => expect.poll(() => page.getByRole('article').last().innerText());
  await page.goto((await runPlayground(scratchFolder())).url);
  await page.getByText('Discord language').click();
  await click('Deutsch');
  await page.reload();

  await page.getByRole('combobox').pressSequentially('/hangman sta');
  await expect.poll(() => page.getByRole('option').first().innerText()).toContain(de(hangman.command.start));
  await typeCommand(page, `/hangman start theme:${de(hangman.theme.animals)}`);
  await expectLast().toContain(de(hangman.board.anyoneGuesses));
  await typeCommand(page, '/tables');
  await expectLast().toMatch(/vor \d+ Sekunden?/);
  await page.getByText('Discord language').click();
  if (process.env.SAVE_PICTURES) await page.screenshot({ path: join(process.env.SAVE_PICTURES, 'playground.png') });

  await click('Play as Bob');
  await typeCommand(page, '/help');
  await expectLast().toContain(common.help.yourData.english);
  expect(problems).toEqual([]);
});
