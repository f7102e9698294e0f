import { expect, test } from 'vitest';
import { loadGames } from '../../../src/commands/load-games.js';
import { DAY, MINUTE } from '../../../src/games/time.js';
import { packagePath } from '../../../src/paths.js';
import { addressFor, startParlorWithPages } from '../../support/pages.js';
import { AS_WHITE, pressMoves, recordOf, startDuel, startSolo } from '../felli/helpers.js';
import { forget } from '../kit/helpers.js';
import {
  button,
  choose,
  expectPoint,
  expectStatus,
  expectText,
  inDialog,
  phones,
  tap,
  tapLine,
  tapMove,
  visit,
} from './helpers.js';

const MOST_BYTES = 150_000;
const SCREENS = [
  [390, 844],
  [844, 390],
  [320, 568],
  [568, 320],
  [1280, 800],
];

const phone = phones();

test('two pages accept a challenge, answer offers, play a rematch and claim it on time', async (context) => {
  const parlor = await startParlorWithPages();
  const { alice, bob } = parlor;
  await alice.command('felli challenge', { opponent: bob.player, clock: '5m', ...AS_WHITE });
  const white = await phone(context);
  await white.clock.install();
  await visit(white, await addressFor(alice));
  const black = await visit(await phone(context), await addressFor(bob));
  await expectStatus(white).toBe('Waiting for Bob to accept.');
  await expectStatus(black).toContain('5 minutes a turn');
  await button(black, 'Accept').tap();
  // The server's clock is days from the browser's.
  await expectText(black, '[aria-current=true] [role=timer]').toMatch(/^(5:00|4:\d\d)$/);
  await tap(black, 'd4');
  await expectText(black, '.toast').toBe('It is not your turn: White is to move.');
  await tapMove(white, 'b2-c3');
  await tapMove(black, 'd4xb2');
  await expectStatus(white).toBe('Your turn');

  await choose(white, 'Offer draw');
  await expectStatus(black).toContain('Alice offers a draw.');
  await button(black, 'Answer').tap();
  await inDialog(black, 'Decline').tap();
  await expectStatus(white).toBe('Your turn');
  await choose(black, 'Offer draw');
  await expectStatus(white).toContain('Bob offers a draw.');
  await choose(white, 'Accept draw');
  await expectStatus(black).toContain('A draw.');

  await button(black, 'Rematch').tap();
  await expectStatus(white).toContain('Bob offers a rematch.');
  await button(white, 'Accept').tap();
  await expectStatus(black).toBe('Your turn');
  await expectPoint(white, 'b2').toBe('b2, white piece');
  await parlor.clock.advance(5 * MINUTE);
  await white.clock.fastForward(5 * MINUTE);
  await expectStatus(white).toBe('Bob is out of time.');
  await button(white, 'Claim win').tap();
  await expectStatus(black).toMatch(/Alice wins\. White ran out of time/);
  await expectText(white, '.banner').toBe('You win!');
});

test('a refused move is taken back, and a lost connection, a restart and a reload double nothing', async (context) => {
  const parlor = await startParlorWithPages({ expectErrors: true });
  const { alice, bob } = parlor;
  const board = await startDuel(alice, bob);
  const page = await phone(context);
  const line = await tapLine(page);
  await visit(page, await addressFor(alice));

  line.isHeld = true;
  await tapMove(page, 'b2-c3');
  await expectPoint(page, 'c3').toBe('c3, white piece');
  await parlor.faults.failWrite();
  line.release();
  await expectText(page, '.toast').toContain('nothing was changed');
  await expectPoint(page, 'b2').toBe('b2, white piece');
  await expectPoint(page, 'c3').toBe('c3, empty');

  await pressMoves([alice, bob], board, ['c2-c3', 'c4xc2']);
  await expectPoint(page, 'c2').toBe('c2, black piece');
  await expectStatus(page).toBe('Your turn');
  line.isDeaf = true;
  await tap(page, 'c1xc3');
  await expect.poll(async () => (await recordOf(alice)).moves).toHaveLength(3);
  Object.assign(line, { isDeaf: false, isDown: true });
  await line.cut();
  await expectStatus(page).toBe('Connection lost. Reconnecting…');
  await parlor.restart();
  line.isDown = false;
  await expectStatus(page).toBe('Bob to move.');
  await page.reload();
  await expectPoint(page, 'c3').toBe('c3, white piece');
  expect((await recordOf(alice)).moves).toEqual(['c2-c3', 'c4xc2', 'c1xc3']);
});

test('a bad, expired or forgotten link and a closed table say what to do, and a name stays text', async (context) => {
  const parlor = await startParlorWithPages();
  const { alice, bob, carol, discord } = parlor;
  const name = '<b>**Eve**</b> `x`';
  const eve = discord.actor({ ...carol.player, name });
  await startDuel(eve, bob, { clock: '3d' });
  const [evesLink, watchersLink] = [await addressFor(eve), await addressFor(alice)];
  const page = await visit(await phone(context), `${evesLink.slice(0, -4)}AAAA`);
  await expectText(page, '[role=alert]').toMatch(/no longer valid\. Use \/play/);

  await page.goto(watchersLink);
  await expectStatus(page).toBe(`${name} to move.You are watching.`);
  await expectText(page, '.player').toBe(`${name}\nBob`);
  await button(page, 'Menu').tap();
  await expectText(page, 'dialog button').toBe('Close');
  await parlor.clock.advance(DAY + MINUTE);
  await expectText(await visit(page, watchersLink), '[role=alert]').toContain('has expired');

  const link = await addressFor(eve);
  await expectStatus(await visit(page, link)).toBe('Your turn');
  await forget(eve);
  await expectText(page, '[role=alert]').toContain('Use /play');
  await expectText(await visit(page, link), '[role=alert]').toContain('no longer valid');
  expect(await page.content()).not.toContain('Eve');

  await alice.command('felli challenge');
  await choose(await visit(page, await addressFor(alice)), 'Withdraw');
  await expectText(page, '[role=alert]').toContain('This challenge was declined or withdrawn.');
});

test('a plug-in duel shows its picture and buttons, and gives a hint', async (context) => {
  const games = await loadGames(['felli', packagePath('examples/connect-four')]);
  const { alice } = await startParlorWithPages({ services: { games } });
  await alice.command('connect-four hotseat');
  const page = await visit(await phone(context), await addressFor(alice));
  await choose(page, 'Hint');
  await expectText(page, 'dialog').toContain('The computer would play');
  await inDialog(page, 'Close').tap();
  for (const column of '1212121') await button(page, column).tap();
  await expectStatus(page).toMatch(/Player 1 wins\. Four in a line/i);
  expect(await page.locator('.stage img').getAttribute('alt')).toContain('Red Red Red Red');
  expect(
    await page.locator('.stage img').evaluate((picture) => picture.decode().then(() => picture.naturalWidth)),
  ).toBe(630);
});

test.for(['felli', 'psynthesis'])('a page of %s is under 150 kB, and fits every screen', async (game, context) => {
  const { alice } = await startParlorWithPages();
  await (game === 'felli' ? startSolo(alice) : alice.command(`${game} hotseat`));
  const page = await visit(await phone(context), await addressFor(alice));
  const loaded = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return entries.map(({ name, transferSize }) => ({ name, transferSize }));
  });
  expect(loaded.flatMap(({ name }) => /\/(felli|psynthesis)-/.exec(name)?.[1] ?? [])).toEqual([game]);
  expect(loaded.filter(({ transferSize }) => transferSize === 0)).toEqual([]);
  expect(loaded.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThan(MOST_BYTES);

  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const misfits = () =>
      page.locator('.seat, .status button, .stage, .panel, .felli-point').evaluateAll((parts) =>
        parts.flatMap((part) => {
          const box = part.getBoundingClientRect();
          const isInside =
            box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
          return isInside && Math.min(box.width, box.height) >= 44 ? [] : [part.className];
        }),
      );
    await expect.poll(misfits, { message: `${width} x ${height}` }).toEqual([]);
  }
});
