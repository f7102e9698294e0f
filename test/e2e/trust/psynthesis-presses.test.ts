import { describe, expect, test } from 'vitest';
import { checkLine } from '../../../src/games/duel/record.js';
import { labelsOf, menusOf, textOf } from '../../../src/playground/index.js';
import { CHECKERS } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { exported, followCoach, run, startPrepared, storedGame } from '../psynthesis/helpers.js';

const entryOn = (board, label) => menusOf(board)[0].options.find((option) => option.label === label);

test.for([1, 2, 3, 4, 5, 6])('a newcomer finishes the default game of seed %i in at most 32 presses', async (seed) => {
  const parlor = await startParlor({ seed });
  await run(parlor.alice, 'solo', { style: 'text' });
  const { decisions, last } = await followCoach(parlor, parlor.alice);
  expect(decisions.length).toBeLessThanOrEqual(32);
  const { red, blue } = await checkLine(JSON.stringify(await exported(parlor.alice)), CHECKERS, false);
  const [most, least] = [red.points, blue.points].sort((a, b) => b - a);
  expect(textOf(last)).toContain(`${most} points to ${least}.`);
  expect(least).toBeGreaterThan(15);
});

describe('an action that uses up the turn', () => {
  test.for(['button', 'menu'])('says so on its %s, and ends it in one call', async (control) => {
    const { alice } = await startParlor();
    const board = await startPrepared(alice);
    expect(entryOn(board, 'Grow a1 to 2 · 2⚡').description).toBe('Ends your turn');
    const { text, calls } = await (control === 'menu'
      ? alice.select(board, 'Grow a1 to 2 · 2⚡')
      : alice.press(board, 'Grow a1 · 2⚡ · end turn'));
    expect(text).toMatch(/Red grew a1\.[\s\S]*\*\*Player 2\*\* to move/);
    expect(calls).toHaveLength(1);
    expect((await exported(alice)).moves.slice(4)).toEqual(['pass', 'pass', 'a1']);
  });

  test('can still be tried and undone, by keeping the turn open', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    const board = await startPrepared(alice);
    const before = await storedGame(parlor, alice);
    const { updated } = await alice.select(board, 'Keep my turn open');
    expect(labelsOf(updated)).toContain('Grow a1 · 2⚡');
    expect((await alice.select(board, 'Grow a4 to 2 · 2⚡')).text).toContain('This turn: grew a4.');
    await alice.press(board, 'Undo');
    expect(await storedGame(parlor, alice)).toEqual(before);
  });
});

describe('a growth that lacks its piece', () => {
  /** Red has at least 9 energy, a tree of size 2 on a1, one of size 1 on a4, and no active tree above size 1. */
  async function startRich() {
    const parlor = await startParlor();
    const { alice } = parlor;
    await startPrepared(alice);
    let board = (await run(alice, 'grow', { cell: 'a1' })).message;
    const isReady = () => /You have (9|1\d)⚡[\s\S]*Player 1\*\* to move/.test(textOf(board));
    while (!isReady()) board = (await run(alice, 'done')).message;
    return { parlor, alice, board };
  }

  test('activates it for one price, even after a planting, and the record has it in the first phase', async () => {
    const { alice, board } = await startRich();
    const { updated } = await alice.select(board, 'Plant b4 from a4 · 1⚡');
    expect(entryOn(updated, 'Grow a1 to 3 · 7⚡').description).toContain('Activates a size-3 tree');
    await alice.select(board, 'Grow a1 to 3 · 7⚡');
    const record = await exported(alice);
    expect(record.moves.slice(-3)).toEqual(['0+0+0+1', 'a4-b4', 'a1']);
    expect((await checkLine(JSON.stringify(record), CHECKERS, false)).red.trees).toEqual({ a1: 3, a4: 1, b4: 0 });
  });

  test('can be typed, and one Undo takes back both', async () => {
    const { parlor, alice, board } = await startRich();
    await alice.select(board, 'Plant b4 from a4 · 1⚡');
    const before = await storedGame(parlor, alice);
    const { choices } = await alice.autocomplete('psynthesis grow', { cell: '' });
    expect(choices.map(({ name }) => name)).toEqual(['a1 · Grow a1 to 3 · 7⚡']);
    const { message, text } = await run(alice, 'grow', { cell: 'a1' });
    expect(text).toContain('This turn: activated a size-3 tree; planted b4 from a4; grew a1.');
    await alice.press(message, 'Undo');
    expect(await storedGame(parlor, alice)).toEqual(before);
  });

  test('is refused with the price of both, if the energy is short', async () => {
    const { alice } = await startRich();
    await run(alice, 'activate', { size: 2, count: 2 });
    expect((await run(alice, 'grow', { cell: 'a1' })).privateText).toContain('Growing a1 costs 7 energy, and you have');
  });

  test('leaves the choice of activating a piece for later', async () => {
    const { parlor, alice, board } = await startRich();
    await alice.select(board, 'Activate size 3 · 4⚡');
    expect((await storedGame(parlor, alice)).players.red.active[3]).toBe(1);
  });
});
