import { expect } from 'vitest';
import { openBrowser } from '../../support/browser.js';
import { durationOf, openLink, planRun, startLiveParlor } from './helpers.js';

/** Hands the page's time to the test, so that a busy machine cannot make a jump late. */
export function holdTime() {
  let now = 0;
  let drawFrame = (_now) => {};
  performance.now = () => now;
  const wait = setTimeout;
  globalThis.setTimeout = (callback) => globalThis.holdsTimers || wait(callback, 20);
  globalThis.requestAnimationFrame = (callback) => {
    drawFrame = callback;
    return 0;
  };
  globalThis.passTime = (duration, frame) => {
    for (const end = now + duration; now < end; drawFrame(now)) now = Math.min(end, now + frame);
  };
}

/** Opens a link in a tab, and plays there. */
export async function visit(parlor, page, address, frame = 1000 / 30) {
  const seeds = [];
  await page.addInitScript(holdTime);
  page.on('response', async (response) => {
    if (response.url().endsWith('/runs')) seeds.push((await response.json().catch(() => ({}))).seed);
  });
  await page.goto(address);

  const phase = (name) => page.waitForSelector(`body[data-phase=${name}]`);
  const shown = (id) => page.locator(`#${id}`).textContent();
  const space = () => page.keyboard.press('Space');
  async function pass(duration) {
    await parlor.clock.advance(duration);
    await page.evaluate((args) => globalThis.passTime(...args), [duration, frame]);
  }
  /** Plays the page's `nth` run, which has just begun, until it has landed with `goal` points. */
  async function play(nth, goal, jump = space) {
    await phase('running');
    await expect.poll(() => seeds[nth - 1]).toBeDefined();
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
  return { page, seeds, phase, shown, says: (id) => expect.poll(() => shown(id)), space, pass, play };
}

export async function openGame(context, { frame = undefined, ...options } = {}) {
  const { page, problems } = await openBrowser(context, { viewport: { width: 640, height: 400 }, ...options });
  const parlor = await startLiveParlor();
  const link = await openLink(parlor.alice);
  const tab = await visit(parlor, page, link.address, frame);
  await tab.phase('ready');
  return { ...parlor, ...tab, parlor, problems, link };
}
