import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, type TestContext } from 'vitest';
import { CHROMIUM_NAMES, launchChromium } from '../../support/browser.js';
import { needProgram } from '../../support/installed.js';

const UPRIGHT = { width: 390, height: 844 };

/** Gives a way to open tabs like a phone's, in one Chromium for the whole file. An error in a page fails its test. */
export function phones() {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (context: TestContext, options: BrowserContextOptions = {}): Promise<Page> => {
    browser ??= launchChromium(needProgram(context, ...CHROMIUM_NAMES));
    const page = await (await browser).newPage({
      viewport: UPRIGHT,
      hasTouch: true,
      reducedMotion: 'reduce',
      ...options,
    });
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
    page.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || problems.push(request.url()),
    );
    context.onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return page;
  };
}

/** Goes to an address as a new visit would, even if only its fragment differs. */
export async function visit(page: Page, address: string): Promise<Page> {
  await page.goto('about:blank');
  await page.goto(address);
  await page.locator('.table, [role=alert]').waitFor();
  return page;
}

export const point = (page: Page, name: string) => page.locator(`button[name=${name}]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

export const expectText = (page: Page, selector: string) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join('\n'));
export const expectStatus = (page: Page) => expectText(page, '.status > p');
export const expectPoint = (page: Page, name: string) =>
  expect.poll(() => point(page, name).getAttribute('aria-label'));

/** Touches points in turn, such as those of `b2-c3`. */
export async function tap(page: Page, points: string): Promise<void> {
  for (const name of points.split(/[-x]/)) await point(page, name).tap();
}

export async function tapMove(page: Page, move: string): Promise<void> {
  await expectStatus(page).toContain('Your turn');
  await tap(page, move);
}

/** Flicks a finger from one point to another, and taps a third straight after. The touches carry their own times. */
export async function flickAndTap(page: Page, ...names: [string, string, string]): Promise<void> {
  const input = await page.context().newCDPSession(page);
  const boxes = await Promise.all(names.map((name) => point(page, name).boundingBox()));
  const [from, to, tapped] = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const along = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  const touches = [
    ['touchStart', from],
    ...[0.25, 0.5, 0.75, 1].map((share) => ['touchMove', along(share)] as const),
    ['touchEnd'],
    ['touchStart', tapped],
    ['touchEnd'],
  ] as const;
  const start = Date.now() / 1000;
  for (const [index, [type, ...touchPoints]] of touches.entries()) {
    await input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index / 100 });
  }
}

/** Opens the menu, and touches these buttons in turn. */
export async function choose(page: Page, ...names: string[]): Promise<void> {
  await button(page, 'Menu').tap();
  for (const name of names) await inDialog(page, name).tap();
}

/** Stands between a page and its server. While it `isHeld`, what the page says waits; while `isDeaf`, it hears nothing. */
export async function tapLine(page: Page) {
  const held: (() => void)[] = [];
  const line = {
    isHeld: false,
    isDeaf: false,
    isDown: false,
    cut: async () => {},
    release() {
      line.isHeld = false;
      for (const send of held.splice(0)) send();
    },
  };
  await page.routeWebSocket(/socket$/, (near) => {
    if (line.isDown) return near.close();
    const far = near.connectToServer();
    near.onMessage((message) => (line.isHeld ? held.push(() => far.send(message)) : far.send(message)));
    far.onMessage((message) => line.isDeaf || near.send(message));
    line.cut = () => near.close();
  });
  return line;
}
