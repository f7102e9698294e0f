import { expect, test } from 'vitest';
import { gameOf, newMatch, pointsOf, psynthesisRules } from '../../../src/games/psynthesis/index.js';
import { planFor } from '../../../src/render/psynthesis/plan.js';
import { tableOf } from '../../support/games.js';
import { addressFor, startParlorWithPages } from '../../support/pages.js';
import { phones } from '../touch/helpers.js';
import { exported, run, settledBoard, startChallenge, startPrepared, storedGame, suggestedOn } from './helpers.js';

const phone = phones();

const cell = (page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}:`) });
const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heard = (page) => page.getByRole('log').textContent();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** The pieces as a screen reader is told them, and as the server has them. */
const piecesOn = (page) =>
  page
    .locator('[data-cell]')
    .evaluateAll((cells) =>
      cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]).filter((name) => !/empty/.test(name)),
    );
const piecesIn = ({ pieces }) =>
  Object.entries(pieces).map(
    ([name, { owner, size }]) =>
      `${name}: ${owner === 'red' ? 'Red' : 'Blue'}'s ${size ? `size-${size} tree` : 'seed'}`,
  );
const expectToShow = (page, game) =>
  expect.poll(async () => (await piecesOn(page)).sort()).toEqual(piecesIn(game).sort());

/** Plans the coach's turn backwards, so growing comes before planting, and sends it. */
async function playByTouch(page, match) {
  const actions = planFor(match).steps.map(({ action }) => action);
  for (const action of actions.toReversed()) {
    if (action.kind === 'plant') await cell(page, action.from).tap();
    await cell(page, action.to ?? action.cell).tap();
    await button(page, /^(Plant|Grow|Harvest) /).tap();
  }
  await button(page, actions.length > 0 ? /^Play turn/ : 'End turn').tap();
  if (await button(page, 'End it with no action?').isVisible()) await button(page, 'End it with no action?').tap();
  return actions.filter((action) => pointsOf(gameOf(match), action) !== undefined).length;
}

test('a whole game, with Red on a phone, Blue on buttons, and a watcher', async (context) => {
  const page = await phone(context);
  const parlor = await startParlorWithPages();
  const { alice, bob, carol } = parlor;
  const table = () => tableOf(parlor, 'psynthesis', alice);
  await startChallenge(parlor, { size: 2, revolutions: 1, style: 'text' });
  const watcher = await phone(context);
  await watcher.goto(await addressFor(carol));
  await page.goto(await addressFor(alice));

  await expect.poll(() => page.getByRole('dialog').textContent()).toContain('Most points after 6 rounds win');
  await button(page, 'Got it').tap();
  await cell(page, 'c3').tap();
  await expect.poll(() => heard(page)).toContain('c3 is not on the outer ring');
  for (const [own, other] of [
    ['a1', 'e5'],
    ['c5', 'c1'],
  ]) {
    await cell(page, own).tap();
    await button(page, `Place a tree on ${own}`).tap();
    await expect.poll(async () => (await storedGame(parlor, alice)).turn).toBe('blue');
    await run(bob, 'prepare', { cell: other });
    await expect.poll(() => heard(page)).toContain(`Blue placed a tree on ${other}.`);
  }

  await cell(watcher, 'a1').tap();
  const card = await watcher.getByRole('region', { name: "a1: Red's size-1 tree" }).textContent();
  expect(card).toContain('Outer ring: a harvest here scores 18.');
  expect(await button(watcher, /^(Grow|End turn|Undo)/).count()).toBe(0);

  let harvests = 0;
  for (let now = await table(); now; now = await table()) {
    if (now.state.start.turn === 'blue') {
      const board = await settledBoard(parlor, bob);
      expect((await bob.press(board, suggestedOn(board).custom_id)).privateText).toBe('');
      continue;
    }
    await button(page, 'End turn').waitFor();
    await expectToShow(page, now.state.start);
    await expectToShow(watcher, now.state.start);
    harvests += await playByTouch(page, now.state);
    await expect.poll(async () => (await table())?.revision).not.toBe(now.revision);
  }

  const record = await exported(alice);
  const end = record.moves.reduce((match, move) => psynthesisRules.play(match, move), newMatch(record.settings)).start;
  const { points, energy } = end.players.red;
  expect([end.round, harvests > 0, points > 0]).toEqual([6, true, true]);
  for (const each of [page, watcher]) {
    await expectToShow(each, end);
    await each
      .getByRole('img', { name: `${points} points and ${energy} energy` })
      .first()
      .waitFor();
  }
});

test('a turn begun with buttons goes on by keyboard alone, through a reload and a restart', async (context) => {
  const page = await phone(context, { hasTouch: false });
  const parlor = await startParlorWithPages();
  const { alice } = parlor;
  await startPrepared(alice);
  for (const name of ['done', 'done']) await run(alice, name);
  await run(alice, 'grow', { cell: 'a4' });
  const before = await storedGame(parlor, alice);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name: RegExp) => {
    for (let stops = 0; stops < 20 && !name.test(await focused(page)); stops++) await press('Tab');
    expect(await focused(page)).toMatch(name);
  };

  await page.goto(await addressFor(alice));
  await page.getByRole('dialog').waitFor();
  await press('Enter');
  await button(page, 'Take back: Grow a4 to 2, 2 energy').waitFor();
  await tabTo(/^d4: empty/);
  await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  expect(await focused(page)).toMatch(/^a1: Red's size-1 tree/);
  await press('Enter');
  await expect.poll(() => heard(page)).toContain('Touch a yellow cell to plant for 1 energy.');
  await press('ArrowRight');
  expect(await focused(page)).toMatch(/^a2: empty.*free to plant on/);
  // The buttons would refuse this, as they have grown already.
  await press('Enter', 'Tab', 'Enter');
  await expect.poll(() => heard(page)).toContain('Planned: Plant a2 from a1, 1 energy. 1 energy left.');
  expect(await focused(page)).toMatch(/^a2: Red's seed/);
  await press('Control+z');
  expect(await focused(page)).toMatch(/^a2: empty/);
  await press('Enter', 'Tab', 'Enter');

  await page.reload();
  await button(page, 'Take back: Plant a2 from a1, 1 energy').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await parlor.restart();
  await expect.poll(() => heard(page)).toMatch(/connect/i);
  await tabTo(/^Play turn: 2 actions, 3 energy/);
  await expect.poll(() => button(page, /^Play turn/).isEnabled()).toBe(true);
  expect(await storedGame(parlor, alice)).toEqual(before);
  await press('Enter');

  await expect.poll(() => heard(page)).toContain('Red planted a2 from a1; grew a4.');
  expect((await exported(alice)).moves.slice(-3)).toEqual(['pass', 'a1-a2', 'a4']);
});

test('a plan gives way to a move by buttons, and the largest board fits a phone either way up', async (context) => {
  const page = await phone(context);
  const parlor = await startParlorWithPages();
  const { alice } = parlor;
  await run(alice, 'hotseat', { size: 5, style: 'text' });
  for (const name of ['a1', 'k6', 'a3', 'k8', 'a5', 'k10', 'f1', 'f11']) await run(alice, 'prepare', { cell: name });
  await page.goto(await addressFor(alice));
  await button(page, 'Got it').tap();

  const before = await storedGame(parlor, alice);
  await button(page, 'End turn').tap();
  await cell(page, 'a1').tap();
  await button(page, /^Grow a1/).tap();
  await button(page, 'Show this sun').tap();
  await expect.poll(() => heard(page)).toContain('This sun stands at the lower left.');
  expect(await storedGame(parlor, alice)).toEqual(before);
  await run(alice, 'grow', { cell: 'a3' });
  await expectToShow(page, await storedGame(parlor, alice));

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = await page.locator('[data-cell], .psy-bar > button').evaluateAll((buttons) =>
      buttons.flatMap((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const isReached = each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return isReached && width >= 22 ? [] : each.ariaLabel;
      }),
    );
    expect(covered).toEqual([]);
  }
  expect(await page.locator('[data-cell]').count()).toBe(91);
});
