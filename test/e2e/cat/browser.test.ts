import { expect, test } from 'vitest';
import { LINK_LIFE } from '../../../src/games/cat/live-table.js';
import { openBrowser, PHONE } from '../../support/browser.js';
import { durationOf, liveScores, openLink, planRun, ranked, startLiveParlor } from './helpers.js';

/** Hands the page's time to the test, so that a busy machine cannot make a jump late. */
function holdTime() {
  let now = 0;
  let drawFrame = (_now) => {};
  performance.now = () => now;
  const wait = setTimeout;
  globalThis.setTimeout = (callback) => wait(callback, 0);
  globalThis.requestAnimationFrame = (callback) => {
    drawFrame = callback;
    return 0;
  };
  globalThis.passTime = (duration, frame) => {
    for (const end = now + duration; now < end; drawFrame(now)) now = Math.min(end, now + frame);
  };
}

async function openGame(context, { frame = 1000 / 30, ...options } = {}) {
  const { page, problems } = await openBrowser(context, { viewport: { width: 640, height: 400 }, ...options });
  const parlor = await startLiveParlor();
  const seeds = [];
  await page.addInitScript(holdTime);
  await page.route('**/runs', async (route) => {
    const response = await route.fetch();
    seeds.push((await response.json()).seed);
    await route.fulfill({ response });
  });
  await page.goto((await openLink(parlor.alice)).address);

  const phase = (name) => page.waitForSelector(`body[data-phase=${name}]`);
  const shown = (id) => page.locator(`#${id}`).textContent();
  async function pass(duration) {
    await parlor.clock.advance(duration);
    await page.evaluate((args) => globalThis.passTime(...args), [duration, frame]);
  }
  /** Plays the page's `nth` run, which has just begun, until it has landed with `goal` points. */
  async function play(nth, goal, jump) {
    await phase('running');
    const plan = planRun(seeds[nth - 1], goal);
    let played = 0;
    for (const tick of plan.jumps) {
      await pass(durationOf(tick) - played);
      played = durationOf(tick);
      await jump();
    }
    await pass(900);
    expect(await shown('score')).toBe(String(plan.score));
    return plan.score;
  }
  await phase('ready');
  return { ...parlor, parlor, page, problems, seeds, phase, shown, pass, play };
}

const ranTo = (score) => [expect.stringContaining(`**Alice** ran to **${score} point`)];

test('Space, R and Escape play in Chromium, and the best score arrives in the channel', async (context) => {
  const { parlor, bob, page, problems, phase, shown, pass, play } = await openGame(context);
  const space = () => page.keyboard.press('Space');

  await space();
  const crashed = await play(1, 2, space);
  await pass(3000);
  expect([await shown('title'), await shown('detail')]).toEqual([`${crashed} points`, 'A new personal best!']);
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
  const { bob, page, phase, shown, pass, play } = await openGame(context);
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
  await expect.poll(() => shown('status')).toBe('0 points counted.');
  await page.unroute('**/runs');
  await space();
  await phase('running');
});

test('a link that is found to be replaced starts no further run', async (context) => {
  const { alice, page, seeds, phase, shown, pass } = await openGame(context);
  await expect.poll(() => seeds).toHaveLength(2);
  await page.keyboard.press('Space');
  await openLink(alice);
  await pass(5000);
  await expect.poll(() => shown('status')).toContain('Not counted. This link has expired, or a newer one');
  await page.keyboard.press('Space');
  await phase('failed');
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
  await expect.poll(() => shown('status')).toBe('0 points counted.');

  await clock.advance(LINK_LIFE);
  await page.reload();
  await phase('failed');
  expect(await shown('detail')).toContain('/cat live in Discord gives you another');
});
