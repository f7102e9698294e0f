import { expect, test } from 'vitest';
import { startPlayground, textOf } from '../../../src/playground/index.js';
import { openBrowser, PHONE, typeCommand } from '../../support/browser.js';
import { spawnParlor } from '../../support/program.js';
import { scratchFolder } from '../../support/scratch.js';
import { durationOf, liveScores, planRun } from '../cat/helpers.js';
import { holdTime } from '../cat/page.js';
import { startDuel } from '../felli/helpers.js';
import { startActivityParlor } from './helpers.js';

test('on a phone, the real SDK signs in to Felli, PSynthesisPP and the cat', async (context) => {
  const { page, problems } = await openBrowser(context, { viewport: PHONE, hasTouch: true, isMobile: true });
  let playground: Awaited<ReturnType<typeof startPlayground>>;
  const parlor = await startActivityParlor({
    async standIn(options) {
      playground = await startPlayground(options);
      return playground.discord;
    },
  });
  const { discord, clock, alice, bob } = parlor;
  playground.mapActivity(parlor.publicUrl);
  const activity = page.frameLocator('iframe');
  const game = activity.frameLocator('iframe');
  const tap = (within, name) => within.getByRole('button', { name }).last().tap();
  const seeds = [];
  await page.route('**/cat/0/main.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${holdTime})();${await response.text()}` });
  });
  page.on('response', async (answer) => answer.url().endsWith('/runs') && seeds.push((await answer.json()).seed));

  // Declined, then with Discord down, and then in.
  const board = await startDuel(alice, bob);
  await page.goto(playground.url);
  await tap(page, 'Open board');
  await tap(page, 'Play in Discord');
  await tap(page, 'Cancel');
  await activity.getByText('Parlor needs to know who you are').waitFor();
  discord.inject({ error: 503, on: 'signIn' });
  await tap(activity, 'Try again');
  await tap(page, 'Authorize');
  await activity.getByText('cannot reach Discord').waitFor();
  await tap(activity, 'Try again');

  await tap(game, /^b2,/);
  await tap(game, /^c3,/);
  await expect.poll(() => textOf(discord.latest(board))).toContain('b2-c3');
  const bar = await page.getByRole('region', { name: 'Activity' }).locator('header').boundingBox();
  expect((await activity.getByRole('navigation').boundingBox()).y).toBe(bar.y + bar.height);
  expect(await activity.locator('iframe').boundingBox()).toMatchObject({ x: 0, width: PHONE.width });

  // A joiner watches, in a tab of her own.
  const other = await page.context().newPage();
  await other.setViewportSize({ width: 1280, height: 720 });
  await other.goto(`${playground.url}/#2-0`);
  await tap(other, 'App Launcher');
  await tap(other, 'Authorize');
  await other.frameLocator('iframe').frameLocator('iframe').getByText('You are watching.').first().waitFor();
  await other.close();

  await alice.command('psynthesis solo');
  await tap(activity, 'Games');
  await tap(activity, /^PSynthesisPP/);
  await expect.poll(() => game.locator('title').first().textContent()).toContain('PSynthesisPP');
  await tap(game, 'Got it');
  await game.getByRole('button', { name: 'Place a tree' }).waitFor();

  // A launch from the channel reaches the Activity that is already open.
  await alice.press((await alice.command('cat live')).message, 'Play in Discord');
  await game.locator('body[data-phase=ready]').waitFor();
  const cat = page.frames().find((frame) => frame.url().includes('/cat/'));
  async function pass(duration) {
    await clock.advance(duration);
    await cat.evaluate((time) => globalThis.passTime(time, 50), duration);
  }
  // The keyboard reaches it with no click first.
  await page.keyboard.press('Space');
  await game.locator('body[data-phase=running]').waitFor();
  await expect.poll(() => seeds[0]).toBeDefined();
  const { jumps, score } = planRun(seeds[0], 1);
  for (const [index, tick] of jumps.entries()) {
    await pass(durationOf(tick) - durationOf(jumps[index - 1] ?? 0));
    await page.touchscreen.tap(180, 350);
  }
  await pass(900);
  await page.keyboard.press('Escape');
  await expect.poll(() => liveScores(bob)).toEqual([expect.stringContaining(`**Alice** ran to **${score} point`)]);
  expect(problems).toEqual([]);
});

test('the playground hosts it with no set-up, sockets included', async (context) => {
  const { page, problems } = await openBrowser(context);
  const { output } = spawnParlor(scratchFolder(), { PORT: '0' }, [], 'playground');
  const address = /open at (http:\S+)\s/;
  await expect.poll(() => output.stderr).toMatch(address);
  await page.goto(address.exec(output.stderr)[1]);
  await typeCommand(page, '/felli solo color:white first:me');
  await page.getByRole('button', { name: 'Open board' }).waitFor();
  for (const name of ['App Launcher', 'Authorize']) await page.getByRole('button', { name }).click();
  const game = page.frameLocator('iframe').frameLocator('iframe');
  for (const name of [/^b2,/, /^c3,/]) await game.getByRole('button', { name }).click();
  await game.getByText('d4xb2').first().waitFor();
  expect(problems).toEqual([]);
});
