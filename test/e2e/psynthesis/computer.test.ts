import { expect, test, vi } from 'vitest';
import * as computer from '../../../src/commands/psynthesis/computer.js';
import { Workers } from '../../../src/commands/workers.js';
import { words } from '../../../src/games/common-words.js';
import { refuse } from '../../../src/games/refusal.js';
import { CHANNELS, labelsOf, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { move, run, settledBoard, startPrepared, storedGame } from './helpers.js';

const spyOnThinking = () => vi.spyOn(Workers.prototype, 'ask');

test('a move is shown at once, and the same message then gets the reply of hard', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const { message } = await run(alice, 'solo', { level: 'hard', size: 2, revolutions: 1, color: 'red' });
  expect((await alice.press(message, 'a1')).text).toContain('is thinking');
  const board = await settledBoard(parlor, alice);
  expect(board.id).toBe(message.id);
  expect(textOf(board)).toMatch(/Blue placed a tree on [a-e]\d/);
});

test('another channel plays on while the computer thinks, and an impatient press starts no second search', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  let finish: (actions: unknown) => void;
  const thinking = spyOnThinking().mockImplementationOnce(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  const { message } = await run(alice, 'solo', { level: 'hard', color: 'blue' });
  await expect.poll(() => finish).toBeDefined();
  expect((await move(alice, 'a2')).privateText).toContain('had not moved yet');
  expect((await alice.press(message, 'Continue')).text).toContain('is thinking');
  expect(labelsOf(await startPrepared(bob.in(CHANNELS.thread)))).toContain('End turn');
  finish([{ kind: 'prepare', cell: 'g7' }]);
  expect(textOf(await settledBoard(parlor, alice))).toContain('Red placed a tree on g7');
  expect(thinking).toHaveBeenCalledOnce();
  expect(Object.keys((await storedGame(parlor, alice)).pieces)).toEqual(['g7']);
  expect(labelsOf(message)).toContain('Continue');
});

test('a turn that the computer had not taken before a restart is taken at the next press', async () => {
  const parlor = await startParlor({ expectErrors: true });
  const { alice } = parlor;
  vi.spyOn(computer, 'askForTurn').mockRejectedValueOnce(new Error('The test cut the thought short'));
  const { message } = await run(alice, 'solo', { color: 'red' });
  const { updated } = await alice.press(message, 'a1');
  await parlor.restart();
  expect(await storedGame(parlor, alice)).toMatchObject({ turn: 'blue' });
  await alice.press(updated, 'Continue');
  expect(textOf(await settledBoard(parlor, alice))).toContain('Blue placed a tree');
  expect(await storedGame(parlor, alice)).toMatchObject({ turn: 'red', pieces: { a1: { owner: 'red' } } });
});

test('when the computer is busy the move stands, the player is told, and Continue tries again', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  vi.spyOn(computer, 'askForTurn').mockResolvedValueOnce(refuse('busy', words.table.computerBusy));
  const { message } = await run(alice, 'solo', { color: 'red' });
  const outcome = await alice.press(message, 'a1');
  await expect.poll(() => outcome.privateText).toContain('busy');
  await alice.press(message, 'Continue');
  expect(textOf(await settledBoard(parlor, alice))).toContain('Blue placed a tree');
});

test('a hint is private, one press plays it, and it cannot be played twice', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  const board = await startPrepared(alice, { revolutions: 1 });
  const {
    privateReplies: [hint],
    posted,
  } = await alice.press(board, 'Hint');
  expect(posted).toEqual([]);
  expect(hint.content).toMatch(/1\. .*⚡[\s\S]*End turn/);
  expect(hint.content).toMatch(/\*\*Why:\*\* .*(a1|a4|\d⚡)/);
  await alice.press(hint, 'Play this turn');
  expect(textOf(await settledBoard(parlor, alice))).toMatch(/Red (grew|planted|activated)/);
  const played = await storedGame(parlor, alice);
  expect(played).toMatchObject({ turn: 'blue' });
  expect((await alice.raw.press(hint, 'Play this turn')).text).toContain('nothing was played');
  expect(await storedGame(parlor, alice)).toEqual(played);
});
