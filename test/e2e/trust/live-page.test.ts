import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../src/clock.js';
import { CHANNELS } from '../../../src/playground/index.js';
import { liveScores, openLink, playLive, ranked, ranTo } from '../cat/helpers.js';
import { openGame, visit } from '../cat/page.js';

const TOUCH = { hasTouch: true, isMobile: true };
const PORTRAIT = { width: 390, height: 720 };
const LANDSCAPE = { width: 720, height: 390 };

const keptIn = (page) => page.evaluate(() => localStorage.length);
const counted = (score) => `${score} points counted.`;

/** A first run, still under way, on a page that tries again only when something prompts it. */
async function midRun(context) {
  const game = await openGame(context);
  await game.page.evaluate(() => Object.assign(globalThis, { holdsTimers: true }).holdsTimers);
  await game.space();
  return { ...game, score: await game.play(1, 4) };
}

async function expectSavedOnce({ parlor, bob, score }, { page, says }) {
  await says('status').toBe(counted(score));
  await expect.poll(() => liveScores(bob)).toEqual(ranTo(score));
  expect(await ranked(parlor, 'cat-live')).toMatchObject([{ runs: 1, best: score }]);
  expect(await keptIn(page)).toBe(0);
}

const anotherTab = async ({ parlor, page, link }, address = link.address) =>
  visit(parlor, await page.context().newPage(), address);

describe('a run that ends offline', () => {
  test('is called unsaved, and a best only once the connection is back', async (context) => {
    const game = await midRun(context);
    const { page, score, pass, says, shown, problems } = game;
    await page.context().setOffline(true);
    await pass(3000);
    await says('status').toContain(`Not saved yet: ${score} points.`);
    expect([await shown('detail'), await shown('best')]).toEqual(['Your score is not saved yet.', 'best 0']);
    await page.context().setOffline(false);
    await expectSavedOnce(game, game);
    expect([await shown('detail'), await shown('best')]).toEqual(['A new personal best!', `best ${score}`]);
    expect(problems).toEqual([]);
  });

  test('by Quit does not send its player away until it is saved', async (context) => {
    const { page, score, says, shown } = await midRun(context);
    await page.context().setOffline(true);
    await page.keyboard.press('Escape');
    await says('status').toContain('Not saved yet');
    expect(await shown('detail')).toBe('Your score is not saved yet.');
    await page.context().setOffline(false);
    await says('detail').toBe(`Your best is ${score} points. You can close this tab.`);
  });

  test('is still called unsaved during the next', async (context) => {
    const { page, score, play, shown } = await midRun(context);
    await page.context().setOffline(true);
    await page.keyboard.press('r');
    await play(2, 1);
    expect(await shown('status')).toBe(`Not saved yet: ${score} points.`);
  });

  test('says so if the browser cannot keep it', async (context) => {
    const game = await midRun(context);
    await game.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await game.page.context().setOffline(true);
    await game.pass(3000);
    await game.says('status').toContain('Leave this page open, or the run is lost.');
    await game.page.context().setOffline(false);
    await expectSavedOnce(game, game);
  });
});

describe('an unsaved run', () => {
  async function crashUnsaved(context, answer = (route) => route.abort()) {
    const game = await midRun(context);
    await game.page.route('**/scores', answer);
    await game.pass(3000);
    await game.says('status').toContain('Not saved yet');
    await game.page.unroute('**/scores');
    return game;
  }

  test.for([
    ['no connection', (route) => route.abort()],
    ['a proxy with no bot behind it', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' })],
    ['a shard that is away', (route) => route.fulfill({ status: 503, json: { refused: 'unavailable', message: '' } })],
    ["another server's answer", (route) => route.fulfill({ json: { signIn: true } })],
    ['a reply that was lost', (route) => route.fetch().then(() => route.abort())],
  ])('counts once on a reload, after %s and a restart', async ([, answer], context) => {
    const game = await crashUnsaved(context, answer);
    await game.parlor.restart();
    await game.page.reload();
    await expectSavedOnce(game, game);
    await game.says('best').toBe(`best ${game.score}`);
  });

  test('counts when its link is opened again, long expired', async (context) => {
    const game = await crashUnsaved(context);
    await game.page.close();
    await game.clock.advance(20 * HOUR);
    await expectSavedOnce(game, await anotherTab(game));
  });

  test("is sent from another player's page, and is not taken for their best", async (context) => {
    const game = await crashUnsaved(context);
    await game.page.close();
    const tab = await anotherTab(game, (await openLink(game.carol.in(CHANNELS.games))).address);
    await expectSavedOnce(game, tab);
    expect(await tab.shown('best')).toBe('best 0');
  });

  test('that is refused says why, and is not kept', async (context) => {
    const { page, clock, score, says, shown } = await crashUnsaved(context);
    await clock.advance(2 * DAY);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await says('status').toContain(`Your run of ${score} points was refused. This link has expired`);
    expect([await shown('detail'), await shown('best')]).toEqual(['This run does not count.', 'best 0']);
    expect(await keptIn(page)).toBe(0);
  });
});

describe('a run under way', () => {
  test('counts though its tab is killed with no warning', async (context) => {
    const game = await midRun(context);
    const tab = await anotherTab(game);
    const devTools = await game.page.context().newCDPSession(game.page);
    await devTools.send('Emulation.setScriptExecutionDisabled', { value: true });
    await game.page.close();
    await expect.poll(() => tab.page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
    expect(await ranked(game.parlor, 'cat-live')).toEqual([]);
    await tab.page.reload();
    await expectSavedOnce(game, tab);
  });

  test('is left alone by a new link and six loads in another tab', async (context) => {
    const game = await midRun(context);
    const tab = await anotherTab(game, (await openLink(game.alice)).address);
    for (let load = 0; load < 6; load++) await tab.page.reload().then(() => tab.phase('ready'));
    expect(await ranked(game.parlor, 'cat-live')).toEqual([]);
    await game.page.keyboard.press('Escape');
    await expectSavedOnce(game, game);
  });

  test('counts for its own link when another is opened in its tab', async (context) => {
    const game = await midRun(context);
    await game.page.goto((await openLink(game.alice.in(CHANNELS.games))).address);
    await expect.poll(() => liveScores(game.bob)).toEqual(ranTo(game.score));
  });
});

test('the page calls no run a best when a better one has ended in another channel', async (context) => {
  const { parlor, alice, score, pass, says } = await midRun(context);
  const elsewhere = await openLink(alice.in(CHANNELS.games));
  const { best } = await elsewhere.post('scores', (await playLive(parlor, elsewhere, 14)).claim);
  await pass(3000);
  await says('detail').toBe(`${best - score} short of your best.`);
  await says('best').toBe(`best ${best}`);
});

test('the page says that a run with no jump does not count', async (context) => {
  const { parlor, page, space, pass, shown } = await openGame(context);
  await space();
  await pass(5000);
  expect([await shown('detail'), await shown('status')]).toEqual([
    expect.stringContaining('no jump does not count'),
    '',
  ]);
  expect([await keptIn(page), await ranked(parlor, 'cat-live')]).toEqual([0, []]);
});

test('Jump is big and far from Reset, and nothing overlaps, however a phone is held', async (context) => {
  const { page } = await openGame(context, { viewport: PORTRAIT, ...TOUCH });
  const gap = (a, b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  for (const [viewport, leastGap] of [
    [PORTRAIT, 30],
    [{ width: 320, height: 568 }, 30],
    [LANDSCAPE, 150],
    [{ width: 568, height: 320 }, 150],
  ]) {
    await page.setViewportSize(viewport);
    const ids = ['jump', 'reset', 'quit', 'sound', 'level', 'tally', 'card'];
    const boxes = await Promise.all(ids.map((id) => page.locator(`#${id}`).boundingBox()));
    const [jump, reset, quit] = boxes;
    expect([jump.width >= 200, jump.height >= 60]).toEqual([true, true]);
    expect(Math.min(gap(jump, reset), gap(jump, quit))).toBeGreaterThanOrEqual(leastGap);
    for (const [index, box] of boxes.entries()) {
      expect(box.x + box.width, ids[index]).toBeLessThanOrEqual(viewport.width);
      for (const other of boxes.slice(index + 1)) expect(gap(box, other), ids[index]).toBeGreaterThan(0);
    }
  }
});

test('turning the phone pauses the run', async (context) => {
  const { page, space, pass, phase, shown } = await openGame(context, { viewport: PORTRAIT, ...TOUCH });
  await space();
  for (const viewport of [LANDSCAPE, PORTRAIT]) {
    await phase('running');
    await page.setViewportSize(viewport);
    await phase('paused');
    await pass(5000);
    expect(await shown('title')).toBe('Paused');
    await space();
    await pass(950);
  }
});
