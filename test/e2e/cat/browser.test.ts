import { expect, test } from 'vitest';
import { LINK_LIFE } from '../../../src/games/cat/live-table.js';
import { PHONE } from '../../support/browser.js';
import { liveScores, openLink, ranked, ranTo } from './helpers.js';
import { openGame } from './page.js';

test('Space, R and Escape play in Chromium, and the best score arrives in the channel', async (context) => {
  const { parlor, bob, page, problems, phase, shown, pass, play } = await openGame(context);
  const space = () => page.keyboard.press('Space');

  await space();
  const crashed = await play(1, 2, space);
  await pass(3000);
  expect(await shown('title')).toBe(`${crashed} points`);
  await expect.poll(() => shown('detail')).toBe('A new personal best!');
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(crashed));

  await pass(500);
  await space();
  const reset = await play(2, 5, space);
  await page.keyboard.press('r');
  await expect.poll(() => shown('score')).toBe('0');
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(reset));

  const quit = await play(3, 10, space);
  expect(await shown('speed')).toBe('Speed ×1.2');
  await page.keyboard.press('Escape');
  await phase('quit');
  await expect.poll(() => shown('status')).toBe(`${quit} points counted.`);
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(quit));
  expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 3, best: quit }]);
  expect(problems).toEqual([]);
});

test('a phone with a 144 Hz screen has all three by touch', async (context) => {
  const phone = { viewport: PHONE, hasTouch: true, isMobile: true, frame: 1000 / 144 };
  const { bob, page, problems, phase, shown, play } = await openGame(context, phone);
  async function tap(name) {
    const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
    expect([x >= 0, x + width <= PHONE.width, y + height <= PHONE.height, height >= 44]).not.toContain(false);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  expect(await shown('prompt')).toBe('Tap to run');
  expect(await page.title()).toBe('Cat runner · Parlor');
  expect(await page.getByRole('button').allTextContents()).toEqual(['Jump Space', 'Reset R', 'Quit Esc', 'Sound M']);
  expect(await page.getByRole('img').getAttribute('aria-label')).toContain('A cat runs');
  await tap('Jump');
  await play(1, 1, () => page.touchscreen.tap(180, 300));
  await tap('Reset');
  await expect.poll(() => shown('score')).toBe('0');
  const score = await play(2, 4, () => tap('Jump'));
  await tap('Quit');
  await phase('quit');
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(score));
  expect(problems).toEqual([]);
});

test('a tap in a bottom corner of a phone on its side is a jump', async (context) => {
  const viewport = { width: PHONE.height, height: PHONE.width };
  const { page, shown, play } = await openGame(context, { viewport, hasTouch: true, isMobile: true });
  const tapCorner = () => page.touchscreen.tap(viewport.width - 60, viewport.height - 30);
  await tapCorner();
  await play(1, 1, tapCorner);
  expect(await shown('score')).not.toBe('0');
});

test('a lost connection costs neither the score nor the next run', async (context) => {
  const { bob, page, phase, pass, play } = await openGame(context);
  let lost = 0;
  await page.route('**/scores', (route) => (++lost <= 10 ? route.abort() : route.fallback()));
  const space = () => page.keyboard.press('Space');
  await space();
  const score = await play(1, 1, space);

  await page.route('**/runs', (route) => route.abort());
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/runs')),
    page.keyboard.press('r'),
  ]);
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(score));
  await phase('running');
  await pass(5000);
  await phase('over');
  await page.unroute('**/runs');
  await space();
  await phase('running');
});

test('a link that is replaced starts no run but the one that its page holds', async (context) => {
  const { alice, seeds, phase, shown, pass, space } = await openGame(context);
  await expect.poll(() => seeds).toHaveLength(2);
  await space();
  await openLink(alice);
  for (const next of ['running', 'failed']) {
    await pass(6000);
    await space();
    await phase(next);
  }
  expect(await shown('detail')).toContain('a newer one has replaced it');
});

test('a page that was left waiting until its link expired starts no run', async (context) => {
  const { page, clock, phase, shown } = await openGame(context);
  await clock.advance(LINK_LIFE);
  await page.evaluate((later) => {
    Date.now = () => later;
  }, Date.now() + LINK_LIFE);
  await page.keyboard.press('Space');
  await phase('failed');
  expect(await shown('detail')).toContain('This link has expired');
});

test('the game pauses when hidden, and says so when its link has expired', async (context) => {
  const { page, clock, phase, shown, pass } = await openGame(context);
  await page.keyboard.press('Space');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await pass(5000);
  expect(await shown('title')).toBe('Paused');
  await page.keyboard.press('Space');
  await pass(1000);
  await phase('running');
  await pass(5000);
  await phase('over');

  await clock.advance(LINK_LIFE);
  await page.reload();
  await phase('failed');
  expect(await shown('detail')).toContain('/cat live in Discord gives you another');
});
