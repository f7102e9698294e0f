// One player can slow only themselves, and fills neither the computer's queue nor the store.
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { Workers } from '../../../src/commands/workers.js';
import { words } from '../../../src/games/common-words.js';
import { refuse } from '../../../src/games/refusal.js';
import { PLAYERS } from '../../../src/playground/index.js';
import { FULL_ALLOWANCE } from '../../../src/tables/allowances.js';
import { startParlor } from '../../support/parlor.js';
import { openLink, playLive, startLiveParlor } from '../cat/helpers.js';
import { run, startPrepared } from '../psynthesis/helpers.js';

/** From now on the computer thinks until it is cancelled. Gives those who have asked it. */
function thinkForEver() {
  const askers = [];
  vi.spyOn(Workers.prototype, 'ask').mockImplementation(async (_question, asker) => {
    askers.push(asker);
    if (!asker.signal.aborted) await once(asker.signal, 'abort');
    return refuse('busy', words.table.computerCancelled);
  });
  return askers;
}

const archived = async ({ stored }, mode) =>
  [...(await stored()).keys()].filter((key) => key.includes(`${mode}-finished:`));

function useUpAllowance({ services }, { id }) {
  for (let taken = 0; taken < FULL_ALLOWANCE; taken++) services.tables.allowances.take(id);
}

test("surrendering cancels the computer's thought for that game alone, and a stop cancels the rest", async () => {
  const { alice, bob, clock, idle, restart } = await startParlor();
  const askers = thinkForEver();
  for (const player of [alice, bob]) await run(player, 'solo', { level: 'hard', size: 5, color: 'blue' });
  await run(alice, 'surrender');
  const states = () => askers.map(({ player, signal }) => [player, signal.aborted]);
  expect(states()).toEqual([
    [PLAYERS.alice.id, true],
    [PLAYERS.bob.id, false],
  ]);
  await restart();
  await idle();
  void clock.advance(0);
  await expect
    .poll(() => states().slice(1))
    .toEqual([
      [PLAYERS.bob.id, true],
      [PLAYERS.bob.id, false],
    ]);
});

test('a hint is cancelled when its game ends', async () => {
  const { alice } = await startParlor();
  await startPrepared(alice);
  const askers = thinkForEver();
  const hint = run(alice, 'hint');
  await expect.poll(() => askers.length).toBe(1);
  await run(alice, 'surrender');
  expect((await hint).privateText).toContain('stopped thinking');
});

test.each([
  ['felli', 'felli hotseat', 'felli resign'],
  ['psynthesis', 'psynthesis solo', 'psynthesis surrender'],
  ['hangman', 'hangman start', 'hangman stop'],
  ['cat', 'cat start', 'cat quit'],
])('of the %s games that a player quits unplayed, only the last is kept', async (mode, start, quit) => {
  const parlor = await startParlor();
  for (const player of [parlor.bob, parlor.alice, parlor.alice, parlor.alice]) {
    await player.command(start);
    await player.command(quit);
  }
  expect(await archived(parlor, mode)).toHaveLength(2);
});

test("past their allowance a player's games replace one another, and still count", async () => {
  const parlor = await startParlor();
  const { alice, clock } = parlor;
  const play = async () => {
    await alice.command('cat start', { style: 'text' });
    await alice.command('cat jump', { mark: 1 });
    await alice.command('cat quit');
  };
  await play();
  useUpAllowance(parlor, PLAYERS.alice);
  for (let game = 0; game < 3; game++) await play();
  expect(await archived(parlor, 'cat')).toHaveLength(2);
  await clock.advance(MINUTE);
  await play();
  expect(await archived(parlor, 'cat')).toHaveLength(3);
  expect([...(await parlor.stored()).values()].join()).toMatch(/runs\\*":5/);
});

test('live runs add no keys, and past the allowance only a new best is written', async () => {
  const parlor = await startLiveParlor();
  const link = await openLink(parlor.alice);
  const send = async (goal) => link.post('scores', (await playLive(parlor, link, goal)).claim);
  const { best } = await send(3);
  const routine = await playLive(parlor, link, 1);
  await parlor.idle();
  useUpAllowance(parlor, PLAYERS.alice);
  const before = await parlor.stored();
  expect(await link.post('scores', routine.claim)).toMatchObject({ status: 200, score: routine.score, best });
  expect(await parlor.stored()).toEqual(before);

  const better = await playLive(parlor, link, best + 1);
  useUpAllowance(parlor, PLAYERS.alice);
  await link.post('scores', better.claim);
  expect(await send(1)).toMatchObject({ best: better.score });
  expect(await archived(parlor, 'cat-live')).toEqual([]);
});
