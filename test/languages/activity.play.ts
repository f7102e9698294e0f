// The Activity's own page, in the playground's frame.
import { expect, test } from 'vitest';
import { words } from '../../src/games/activity-words.js';
import { loadLanguage, shippedLanguages } from '../../src/locales.js';
import { startPlayground } from '../../src/playground/index.js';
import { startActivityParlor } from '../e2e/activity/helpers.js';
import { openBrowser } from '../support/browser.js';

test("the Activity is in the browser's language, and then in its player's", async (context) => {
  const [de, ru] = ['de', 'ru'].map((tag) => loadLanguage(tag, []));
  const { page } = await openBrowser(context, { locale: 'de-AT' });
  let playground: Awaited<ReturnType<typeof startPlayground>>;
  const parlor = await startActivityParlor({
    services: { languages: shippedLanguages() },
    async standIn(options) {
      playground = await startPlayground(options);
      return playground.discord;
    },
  });
  playground.mapActivity(parlor.publicUrl);
  const { oauth } = parlor.discord;
  const authorize = oauth.authorize.bind(oauth);
  oauth.authorize = (player, scopes) => authorize({ ...player, locale: 'ru' }, scopes);
  const activity = page.frameLocator('iframe');

  await page.goto(playground.url);
  await page.getByRole('button', { name: 'App Launcher' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await activity.getByRole('alert').textContent()).toBe(de(words.page.declined));

  await activity.getByRole('button', { name: de(words.page.tryAgain) }).click();
  await page.getByRole('button', { name: 'Authorize' }).click();
  await activity.getByRole('heading', { name: ru(words.page.choose) }).waitFor();
  expect(await activity.locator('html').getAttribute('lang')).toBe('ru');
});
