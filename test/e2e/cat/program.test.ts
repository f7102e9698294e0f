import { expect, onTestFinished, test } from 'vitest';
import { startLiveServer } from '../../../src/live/server.js';
import { openBrowser, typeCommand } from '../../support/browser.js';
import { spawnParlor, startHost } from '../../support/program.js';
import { scratchFolder } from '../../support/scratch.js';

test('the playground serves the live game with no set-up, in real time', async (context) => {
  const { page, problems } = await openBrowser(context);
  const { output } = spawnParlor(scratchFolder(), { PORT: '0' }, [], 'playground');
  const address = /open at (http:\S+)\s/;
  await expect.poll(() => output.stderr).toMatch(address);
  expect(await (await fetch(`${address.exec(output.stderr)[1]}/health`)).json()).toEqual({ status: 'ok' });
  await page.goto(address.exec(output.stderr)[1]);
  await typeCommand(page, '/cat live');
  const [game] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByText('Play in the browser').click(),
  ]);
  await game.waitForSelector('body[data-phase=ready]');
  await game.keyboard.press('Space');
  await game.keyboard.press('Space');
  await expect.poll(() => page.getByRole('article').last().innerText()).toContain('Alice ran to 0 points live.');
  expect(problems).toEqual([]);
});

test('a PORT that is taken stops only a bot that has PUBLIC_URL', async () => {
  const taken = await startLiveServer((_request, response) => response.end(), 0, '127.0.0.1');
  onTestFinished(() => taken.close());
  const { launch, start } = await startHost({ PORT: String(taken.port), LIVE_HOST: '127.0.0.1' });

  const refused = launch({ PUBLIC_URL: `http://127.0.0.1:${taken.port}` });
  expect(await refused.ended).toBe(1);
  expect(refused.output.stderr).toContain(`cannot listen on port ${taken.port}`);
  expect((await start()).output.stdout).toContain('The bot runs without it');
});
