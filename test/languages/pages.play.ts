// Opens each page in every language, on a narrow phone whose browser is in Italian.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadLanguage, shippedLanguages } from '../../src/locales.js';
import { PLAYERS } from '../../src/playground/index.js';
import { openLink } from '../e2e/cat/helpers.js';
import { phones, point, visit } from '../e2e/touch/helpers.js';
import { PHONE } from '../support/browser.js';
import { addressFor, startParlorWithPages } from '../support/pages.js';

const MOST_BYTES = 150_000;
const phone = phones();

/** The words that stick out of their box, or of the screen. It runs in the page. */
function misfits(): string[] {
  return [...document.querySelectorAll('button, h1, h2, p, th, strong, .plate')].flatMap((part) => {
    const { left, right, width } = part.getBoundingClientRect();
    const isOver = part.scrollWidth > part.clientWidth + 2 || left < -1 || right > innerWidth + 1;
    return width > 2 && isOver && /\p{L}{3}/u.test(part.textContent) ? [part.textContent] : [];
  });
}

/** The texts of the parts that do not show all of theirs. It runs in the page. */
const cutShort = (parts: Element[]): string[] =>
  parts
    .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2)
    .map((part) => part.textContent);

describe.for(shippedLanguages())('in $tag', ({ tag, discordLocales: [locale] }) => {
  const t = loadLanguage(tag, []);

  async function start(context, name: string) {
    const { discord } = await startParlorWithPages({
      services: { languages: shippedLanguages().filter((each) => each.tag === tag) },
    });
    const page = await phone(context, { viewport: PHONE, locale: 'it-IT' });
    let shots = 0;
    async function look() {
      await page.evaluate(() => document.fonts.ready);
      const { SAVE_PICTURES: folder } = process.env;
      if (folder) await page.screenshot({ path: join(folder, tag, `page-${name}-${++shots}.png`) });
      expect.soft(await page.evaluate(misfits)).toEqual([]);
    }
    async function checkLoad() {
      const loaded = await page.evaluate(() =>
        ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type).map((each) => each.toJSON())),
      );
      const bytes = loaded.reduce((sum, { transferSize }) => sum + transferSize, 0);
      expect(await page.getAttribute('html', 'lang')).toBe(t.tag);
      expect(loaded.flatMap(({ name }) => /language=(.*)/.exec(name)?.[1] ?? [])).toEqual(tag === 'en' ? [] : [tag]);
      expect(bytes).toBeLessThan(MOST_BYTES);
      if (process.env.SAVE_PICTURES) console.log(`${tag} ${name}: ${bytes} bytes`);
    }
    return { page, look, checkLoad, alice: discord.actor({ ...PLAYERS.alice, locale }) };
  }

  test("Felli's page fits", async (context) => {
    const { page, look, checkLoad, alice } = await start(context, 'felli');
    await alice.command('felli solo', { color: 'white', first: 'me', style: 'text' });
    await visit(page, await addressFor(alice));
    await point(page, 'b2').tap();
    await look();
    expect(await page.locator('.player bdi').evaluateAll(cutShort)).toEqual([]);
    await checkLoad();
    await page.getByRole('button', { name: t({ key: 'board.menu.name', english: 'Menu' }), exact: true }).tap();
    await look();
    await page.keyboard.press('Escape');
    await alice.command('felli resign');
    await page.locator('.status button').nth(1).waitFor();
    await look();
  });

  test("PSynthesisPP's page fits", async (context) => {
    const { page, look, checkLoad, alice } = await start(context, 'psynthesis');
    await alice.command('psynthesis hotseat', { style: 'text' });
    for (const cell of ['a1', 'g4', 'a4', 'e7']) await alice.command('psynthesis prepare', { cell });
    await visit(page, await addressFor(alice));
    await look();
    await page.keyboard.press('Escape');
    await look();
    await page.locator('[data-cell]').first().tap();
    await look();
    await checkLoad();
  });

  test("the cat's page fits", async (context) => {
    const { page, look, checkLoad, alice } = await start(context, 'cat');
    await page.goto((await openLink(alice)).address);
    await page.waitForSelector('body[data-phase=ready]');
    await look();
    await checkLoad();
    expect(await page.locator('#title').textContent()).toBe(t({ key: 'cat.title', english: 'Cat runner' }));
  });
});
