import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { gameOf, viewOf } from '../../../src/games/psynthesis/index.js';
import { type Playground, startPlayground, textOf } from '../../../src/playground/index.js';
import { BOARD_TOP, centreOf, gridOf, HEIGHT, WIDTH } from '../../../src/render/psynthesis/geometry.js';
import { openBrowser } from '../../support/browser.js';
import { tableOf } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { followCoach, isOver, run, settledBoard, startChallenge, suggestedOn } from '../psynthesis/helpers.js';

const SCREEN = { width: 390, height: 720 };

/** Where things stand on the page, without any scrolling. */
function measure() {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const prompt = all('article .markdown').at(-1);
  return {
    channel: box(all('.scroller')[0]),
    picture: box(all('article .picture img')[0]),
    prompt: { ...box(prompt), text: prompt.textContent },
    controls: all('article .row').map(box),
  };
}

async function onAPhone(context) {
  const browser = await openBrowser(context, { viewport: SCREEN, hasTouch: true });
  let playground: Playground;
  const standIn = async (options) => {
    playground = await startPlayground(options);
    return playground.discord;
  };
  const parlor = await startParlor({ standIn });
  return { ...browser, parlor, url: playground.url };
}

test.for(['solo', 'challenge'])(
  'at every decision of a default %s game, a phone shows the board, the news, the advice and the controls',
  async (mode, context) => {
    const { page, problems, parlor, url } = await onAPhone(context);
    const { alice, bob } = parlor;
    await (mode === 'solo' ? run(alice, 'solo', { color: 'blue' }) : startChallenge(parlor));
    await page.goto(url);

    let decisions = 0;
    for (let board = await settledBoard(parlor, alice); !isOver(board); board = await settledBoard(parlor, alice)) {
      await page.locator(`img[src*="/${board.id}/${board.attachments[0].id}"]`).evaluate((image) => image.decode());
      const { channel, picture, prompt, controls } = await page.evaluate(measure);
      expect(prompt.text).toMatch(/(You have \d+⚡|Place a tree)[\s\S]*Round \d+\/18/);
      if (decisions++ > 0) expect(prompt.text).toMatch(mode === 'solo' ? /Red [a-z]+ / : /(Red|Blue) [a-z]+ /);
      expect(prompt.top).toBeGreaterThan(picture.bottom);
      expect(controls[0].top - prompt.bottom).toBeLessThan(30);
      expect(controls.at(-1).bottom).toBeLessThanOrEqual(channel.bottom);
      expect(picture.width).toBeGreaterThan(300);
      // Long news in a wide font may push the table of supplies under the page's header, but no cell and no score.
      expect(picture.top + (picture.height * BOARD_TOP) / HEIGHT, prompt.text).toBeGreaterThanOrEqual(channel.top);
      await (/Bob to move/.test(prompt.text) ? bob : alice).press(board, suggestedOn(board).custom_id);
    }
    expect(decisions).toBeGreaterThan(18);
    expect(problems).toEqual([]);
  },
);

test('at every decision of a text game, a phone shows the whole board with the controls', async (context) => {
  const { page, parlor, url } = await onAPhone(context);
  const { alice } = parlor;
  await run(alice, 'solo', { color: 'blue', style: 'text' });
  await page.goto(url);
  for (let board = await settledBoard(parlor, alice); !isOver(board); board = await settledBoard(parlor, alice)) {
    await page.getByText(/Round \d+\/18/.exec(textOf(board))[0]).waitFor();
    const grid = page.locator('article pre', { hasNotText: 'passive' });
    const [{ y: top }, channel] = await Promise.all([
      grid.boundingBox(),
      page.locator('.scroller').first().boundingBox(),
    ]);
    expect(top).toBeGreaterThanOrEqual(channel.y);
    await alice.press(board, suggestedOn(board).custom_id);
  }
});

test('every duel has its news and its clock under the picture, and its players and terms above', async () => {
  const { alice, bob } = await startParlor();
  const { message } = await alice.command('felli challenge', { opponent: bob.player, color: 'white', first: 'me' });
  await bob.press(message, 'Accept');
  const [above, below] = (await alice.command('felli move', { from: 'b2', to: 'c3' })).message.embeds;
  expect(above.description).toMatch(/Alice[\s\S]*Rated$/);
  expect([Boolean(above.image), above.footer]).toEqual([true, undefined]);
  expect(below.description).toMatch(/b2.*c3[\s\S]*\*\*Bob\*\* to move. Deadline: <t:/);
});

test("a cell in shadow shows its ring's colour", async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await run(alice, 'hotseat');
  const grid = gridOf(3);
  const colors = { lit: new Map(), shaded: new Map() };
  await followCoach(parlor, alice, async ({ attachments }) => {
    const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
    pen.drawImage(await loadImage(Buffer.from(attachments[0].bytes)), 0, 0);
    const { state } = await tableOf(parlor, 'psynthesis', alice);
    for (const cell of viewOf(gameOf(state)).cells.filter(({ piece }) => !piece)) {
      const { x, y } = centreOf(grid, cell);
      // Inside the cell's left edge, and clear of any outline.
      const color = pen.getImageData(Math.round(x - 0.41 * grid.pitch), Math.round(y), 1, 1).data.join();
      const seen = colors[cell.shaded ? 'shaded' : 'lit'];
      seen.set(cell.ring, new Set(seen.get(cell.ring)).add(color));
    }
  });
  expect(colors.shaded.size).toBe(4);
  for (const [ring, shades] of colors.shaded) expect(shades).toContain([...colors.lit.get(ring)][0]);
  expect(new Set([...colors.lit.values()].map(([color]) => color)).size).toBe(4);
});
