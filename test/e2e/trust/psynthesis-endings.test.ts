import { describe, expect, test } from 'vitest';
import { checkLine } from '../../../src/games/duel/record.js';
import { menusOf, textOf } from '../../../src/playground/index.js';
import { CHECKERS } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import {
  exported,
  followCoach,
  move,
  run,
  settledBoard,
  startChallenge,
  startPrepared,
} from '../psynthesis/helpers.js';

const SMALLEST = { size: 1, revolutions: 1, style: 'text' };

const replayed = async (actor) => checkLine(JSON.stringify(await exported(actor)), CHECKERS, false);

/** Alice, as Red, has 2 energy in round 2, and can harvest her only tree, on a1. */
async function startRipe(options = {}) {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  await startChallenge(parlor, { ...SMALLEST, ...options });
  await move(alice, 'a1');
  await move(bob, 'c3');
  for (const actor of [alice, bob]) await run(actor, 'done');
  return parlor;
}

describe('a game that stops in mid-turn', () => {
  test.for(['surrender', 'end'])('by %s shows only what its record holds', async (ending) => {
    const endAfter = async (midTurn) => {
      const parlor = await startParlor();
      const { alice } = parlor;
      const board = await startPrepared(alice);
      if (midTurn) expect((await alice.select(board, 'Activate seed · 1⚡')).text).toContain('This turn');
      const { message } = await run(alice, ending);
      if (ending === 'end') await alice.press(message, 'Yes, end it');
      return { board: textOf(await settledBoard(parlor, alice)), moves: (await exported(alice)).moves };
    };
    expect(await endAfter(true)).toEqual(await endAfter(false));
  });

  const ENDINGS = {
    surrender: ({ alice }) => run(alice, 'surrender'),
    "the opponent's surrender": ({ bob }) => run(bob, 'surrender'),
    async timeout({ bob, clock }) {
      await clock.advance(6 * 60_000);
      await run(bob, 'claim');
    },
  };

  test.for(Object.keys(ENDINGS))('by %s, just after a harvest, shows the points that it exports', async (ending) => {
    const parlor = await startRipe({ clock: '5m' });
    const { alice } = parlor;
    expect((await run(alice, 'grow', { cell: 'a1' })).text).toContain('**Red** 20 points');
    await ENDINGS[ending](parlor);
    const text = textOf(await settledBoard(parlor, alice));
    const { red } = await replayed(alice);
    expect(text).toContain('wins.');
    expect(text).toContain(`**Red** ${red.points} points, ${red.energy} energy`);
    expect(text).not.toContain('harvested');
  });
});

describe("a harvest's points are told", () => {
  test('when all the turns after it pass by themselves', async () => {
    const { alice, bob } = await startRipe();
    await move(alice, 'a1');
    const { text } = await move(bob, 'c3');
    expect(text.split('\n').filter((line) => line.startsWith('>'))).toEqual([
      '> Red harvested a1 for **20 points**.',
      '> Blue harvested c3 for **19 points**.',
      '> Red had no legal action, so the turn was passed.',
      '> Blue had no legal action, so the turn was passed.',
    ]);
    expect(text).toContain('20 points to 19');
  });

  test('when the computer then plays many turns alone', async () => {
    const parlor = await startParlor();
    const { alice } = parlor;
    await run(alice, 'solo', { ...SMALLEST, revolutions: 3, color: 'red' });
    await move(alice, 'a1');
    let board = await settledBoard(parlor, alice);
    const harvestOn = () => menusOf(board)[0].options.find(({ label }) => label.startsWith('Harvest'));
    for (; !harvestOn(); board = await settledBoard(parlor, alice)) await alice.press(board, 'End turn');
    await alice.select(board, harvestOn().value);
    await expect.poll(async () => textOf(await settledBoard(parlor, alice))).toContain('wins.');
    expect(textOf(await settledBoard(parlor, alice))).toContain('Red harvested a1 for **20 points**.');
  });

  test('to a player whose press also ended the turn', async () => {
    const parlor = await startParlor();
    await run(parlor.alice, 'solo', { style: 'text', color: 'red' });
    const { decisions } = await followCoach(parlor, parlor.alice);
    expect(decisions.map(textOf).join('\n')).toMatch(/> Red harvested \w+ for \*\*\d+ points\*\*\.\n> Blue /);
  });
});

test.for([1, 2, 3, 4])('at size 1 with one revolution, the coach takes the harvest, with seed %i', async (seed) => {
  const parlor = await startParlor({ seed });
  await run(parlor.alice, 'solo', { ...SMALLEST, color: 'red' });
  const { decisions } = await followCoach(parlor, parlor.alice);
  const ripe = decisions.filter((board) => menusOf(board)[0]?.options[0].label.startsWith('Harvest'));
  expect(ripe.map(textOf)).toEqual([expect.stringContaining('**Harvest** a1 for')]);
  expect((await replayed(parlor.alice)).red.points).toBeGreaterThanOrEqual(19);
});
