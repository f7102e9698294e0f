import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type { TestContext } from 'vitest';
import { needProgram } from './installed.js';

export const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const DESKTOP = { width: 1100, height: 800 };
export const PHONE = { width: 360, height: 740 };

export function launchChromium(executablePath: string) {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/**
 * A page in the Chromium on PATH, closed when the test ends. Without Chromium the test is skipped.
 * `problems` collects uncaught errors, breaches of the page's security policy and requests that leave loopback.
 */
export async function openBrowser(context: TestContext, options: BrowserContextOptions = {}) {
  const browser = await launchChromium(needProgram(context, ...CHROMIUM_NAMES));
  context.onTestFinished(() => browser.close());
  const tabs = await browser.newContext({ viewport: DESKTOP, ...options });
  const problems: string[] = [];
  tabs.on('weberror', (error) => problems.push(String(error.error())));
  tabs.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
  tabs.on('request', (request) => {
    if (!/^(http:\/\/(127\.0\.0\.1|localhost)[:/]|data:|blob:)/.test(request.url())) problems.push(request.url());
  });
  return { page: await tabs.newPage(), problems };
}

/** Types a line into the playground's message box, key by key, and presses Enter. */
export async function typeCommand(page: Page, line: string) {
  const box = page.getByRole('combobox', { name: 'Message', exact: true });
  await box.clear();
  await box.pressSequentially(line);
  await box.press('Enter');
}
