import { expect, test } from 'vitest';
import { textOf } from '../../../src/playground/index.js';
import { BEFORE_A_CHAIN } from '../../games/felli/games.js';
import { addressFor, startParlorWithPages } from '../../support/pages.js';
import { BLOCKADE, movesOn, pressMoves, recordOf, startDuel, startSolo } from '../felli/helpers.js';
import {
  button,
  choose,
  expectPoint,
  expectStatus,
  expectText,
  flickAndTap,
  phones,
  point,
  tap,
  tapMove,
  visit,
} from './helpers.js';

const TO_A_KING = 'b2-c3 d4xb2 c2-c3 e5-d4 c3xe5 b2-c2 e5-b2';

const phone = phones();

test('a game between a page and the buttons is played out, watched, and reviewed with verdicts', async (context) => {
  const parlor = await startParlorWithPages();
  const { alice, bob, carol, discord } = parlor;
  const board = await startDuel(alice, bob);
  const page = await visit(await phone(context), await addressFor(alice));
  const watcher = await visit(await phone(context), await addressFor(carol));

  await tap(page, 'a1');
  await expectText(page, '.toast').toBe('The piece on a1 has nowhere to go.');
  await tap(page, 'd4');
  await expectText(page, '.toast').toBe('That is not your piece on d4.');
  await tap(page, 'b2');
  await expectPoint(page, 'c3').toBe('c3, move here');
  await tap(page, 'c4');
  await expectText(page, '.toast').toBe('b2 and c4 are not on a line. From b2 you can play b2-c3.');
  await tap(page, 'b2');
  await expectPoint(page, 'c3').toBe('c3, empty');
  await tap(watcher, 'b2');
  await expectText(watcher, '.toast').toContain('only the players can move');

  for (const [index, move] of BLOCKADE.entries()) {
    if (index % 2 === 0) await tapMove(page, move);
    else {
      await expect.poll(() => movesOn(discord.latest(board))).toContain(move);
      await parlor.clock.advance(5000);
      await bob.press(board, move);
    }
  }
  for (const each of [page, watcher]) {
    await expectStatus(each).toMatch(/Bob wins\. White has no move left/);
    await expectPoint(each, 'c3').toBe('c3, black piece');
  }
  await expectText(page, '[role=log]').toMatch(/Black played d4-c3\..*Bob wins/s);
  expect(textOf(discord.latest(board))).toMatch(/Bob\*\* wins/);
  expect(await button(watcher, 'Rematch').count()).toBe(0);

  await button(page, 'Review').tap();
  await expectText(page, '.felli-verdict').toMatch(/White played c3-d2: a loss in 1 move with best play.*was better/s);
  await button(page, 'Show the better move').tap();
  await expectPoint(page, 'c3').toBe('c3, white piece');
  await button(page, 'Start').tap();
  await expectPoint(page, 'd4').toBe('d4, black piece');
  await page.keyboard.press('End');
  await expectText(page, '.felli-verdict').toContain('Black played d4-c3, and won.');
});

test('a chain is made jump by jump, can be taken back, and is shown to the opponent hop by hop', async (context) => {
  const { alice, bob } = await startParlorWithPages();
  await pressMoves([alice, bob], await startDuel(alice, bob, { variant: 'forced' }), BEFORE_A_CHAIN.split(' '));
  const page = await visit(await phone(context), await addressFor(bob));
  const other = await visit(await phone(context, { reducedMotion: 'no-preference' }), await addressFor(alice));
  const heightOf = async (name) => (await point(page, name).boundingBox()).y;
  expect(await heightOf('a5')).toBeGreaterThan(await heightOf('a1'));

  await tap(page, 'e5');
  await expectText(page, '.toast').toMatch(/^You must capture, with a5/);
  await tap(page, 'a5');
  await expectPoint(page, 'c3').toBe('c3, jump here and take b4');
  await tap(page, 'c3xe1');
  await expectText(page, '.toast').toBe('This piece must jump next to a1.');
  await expectPoint(page, 'b4').toBe('b4, empty');
  await button(page, 'Take back').tap();
  await expectPoint(page, 'b4').toBe('b4, white piece');

  await other.evaluate(() => {
    const seen = Object.assign(window, { hops: new Set(), slides: 0 });
    const note = () => {
      const taken = document.querySelectorAll('.felli-piece.taken').length;
      seen.hops.add(`${document.querySelector('.felli-piece.moving').textContent}, ${taken} taken`);
    };
    note();
    new MutationObserver(note).observe(document.querySelector('.felli'), { subtree: true, attributes: true });
    addEventListener('transitionrun', ({ propertyName }) => propertyName === 'translate' && seen.slides++);
  });
  await tap(page, 'a5xc3xa1');
  await expect
    .poll(() => other.evaluate(() => [...window.hops]))
    .toEqual(['b4, 4 taken', 'c3, 5 taken', 'a1, 6 taken']);
  await expect.poll(() => other.evaluate(() => window.slides)).toBeGreaterThanOrEqual(3);
  await expectText(other, '[role=log]').toContain('Black played a5xc3xa1, taking b2 and b4.');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a king is crowned, named and flicked at no cost to the next tap, and its review has no verdicts', async (context) => {
  const { alice, bob } = await startParlorWithPages();
  const moves = TO_A_KING.split(' ');
  await pressMoves([alice, bob], await startDuel(alice, bob, { variant: 'promotion' }), moves.slice(0, -1));
  const page = await visit(await phone(context), await addressFor(alice));
  const [from, to] = moves.at(-1).split('-');
  await expectPoint(page, from).toBe(`${from}, white king`);
  expect(await page.locator('.felli-piece:has(.felli-crown)').allTextContents()).toContain(from);
  await page.evaluate(() => {
    window.clicked = [];
    addEventListener('click', ({ target }) => window.clicked.push(target.name));
  });
  await flickAndTap(page, from, to, 'a1');
  await expectStatus(page).toContain('Bob to move');
  await expectPoint(page, to).toBe(`${to}, white king`);
  await expect.poll(() => page.evaluate(() => window.clicked)).toEqual(['a1']);

  await choose(page, 'Resign', 'Yes, resign');
  await button(page, 'Review').tap();
  await expectText(page, '.felli-verdict').toMatch(/^White played .{5}\.\s+This variant is not solved/);
});

test('the keyboard alone moves and resigns, and the mouse drags a piece', async (context) => {
  const { alice } = await startParlorWithPages();
  await startSolo(alice, { level: 'easy' });
  const desktop = { viewport: { width: 1280, height: 800 }, hasTouch: false };
  const page = await visit(await phone(context, desktop), await addressFor(alice));
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab Tab ArrowDown ArrowLeft Enter');
  await expectText(page, '[role=log]').toContain('The piece on b2 can go to c3.');
  await press('Escape');
  await expectPoint(page, 'c3').toBe('c3, empty');
  await press('Space ArrowUp Enter');
  await expectText(page, '[role=log]').toMatch(/White played b2-c3\.\s*.*Black played/s);
  await press('Shift+Tab Enter Shift+Tab Enter');
  await expectText(page, 'dialog').toContain('Resign this game as White? Black will win.');
  await press('Enter');
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Menu');
  await press('Enter Shift+Tab Enter Tab Enter');
  await expectStatus(page).toContain('White resigned.');

  await startSolo(alice, { level: 'easy' });
  await visit(page, await addressFor(alice));
  await point(page, 'd2').dragTo(point(page, 'c3'), { steps: 4 });
  await expect.poll(async () => (await recordOf(alice)).moves[0]).toBe('d2-c3');
});
