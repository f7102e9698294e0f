import { expect, test, vi } from 'vitest';
import { Workers } from '../../../src/commands/workers.js';
import { words } from '../../../src/games/common-words.js';
import { refuse } from '../../../src/games/refusal.js';
import { buttonsOf, labelsOf, textOf } from '../../../src/playground/index.js';
import { startParlor } from '../../support/parlor.js';
import { isOver, run, settledBoard, startChallenge, storedGame } from './helpers.js';

const headings = ({ embeds }) => embeds[0].fields.map(({ name }) => name);

/** The actors take turns to pass, until the game is over. Gives the last board. */
async function passToTheEnd(parlor, actors) {
  for (let turn = 0; ; turn++) {
    const board = await settledBoard(parlor, actors[0]);
    if (isOver(board)) return board;
    await run(actors[turn % actors.length], 'done');
  }
}

test('Review shows a chart and the costliest turns in private, and each has a page, also after a restart', async () => {
  const parlor = await startParlor();
  const { alice } = parlor;
  await run(alice, 'solo', { size: 2, revolutions: 1, color: 'red' });
  await run(alice, 'prepare', { cell: 'a1' });
  await parlor.idle();
  await run(alice, 'prepare', { cell: (await storedGame(parlor, alice)).pieces.e5 ? 'e3' : 'e5' });
  const { posted, privateReplies } = await alice.press(await passToTheEnd(parlor, [alice]), 'Review');
  const [overview] = privateReplies;
  expect(posted).toEqual([]);
  expect(textOf(overview)).toContain("These are the computer's estimates");
  expect(overview.attachments[0].alt).toMatch(/Start: Red \d+, Blue \d+\. Round 1: .* End: Red 0, Blue \d+\./);
  expect(headings(overview)[0]).toMatch(/^1\. Red in round \d: about \d+ points$/);
  expect(headings(overview).join()).not.toContain('Blue');
  for (const { value } of overview.embeds[0].fields) expect(value).toContain('**The computer would have:**');
  expect(labelsOf(overview)).toEqual(['Show 1', 'Show 2', 'Show 3']);

  await parlor.restart();
  const [page] = (await alice.press(overview, 'Show 1')).privateReplies;
  expect(page.embeds[0].title).toBe(headings(overview)[0]);
  expect(textOf(page)).toMatch(/\*\*Played:\*\* saved the energy\.[\s\S]*\*\*The computer would have:\*\* \w+/);
  expect(textOf(page)).toContain(overview.embeds[0].fields[0].value);
  expect(page.attachments[0].alt).toContain('size 1: a1');
  const { updated } = await alice.press(page, 'Show 3');
  expect([updated.id, updated.embeds[0].title]).toEqual([page.id, headings(overview)[2]]);
  expect(buttonsOf(updated).map(({ disabled }) => Boolean(disabled))).toEqual([false, false, true]);
});

test('each player of a challenge gets their own turns, in the text style too', async () => {
  const parlor = await startParlor();
  const { alice, bob } = parlor;
  await startChallenge(parlor, { size: 1, revolutions: 1, style: 'text' });
  await run(alice, 'prepare', { cell: 'a1' });
  await run(bob, 'prepare', { cell: 'c2' });
  await passToTheEnd(parlor, [alice, bob]);
  const { message: overview } = await run(bob, 'review');
  expect(overview.attachments).toEqual([]);
  expect(textOf(overview)).toMatch(/Expected points at the end[\s\S]*\nRound 3 +\d+ +\d+\n[\s\S]*\nEnd +0 +0\n/);
  expect([
    ...new Set(
      headings(overview)
        .join()
        .match(/Red|Blue/g),
    ),
  ]).toEqual(['Blue']);
  const [page] = (await bob.press(overview, 'Show 1')).privateReplies;
  expect([page.attachments, textOf(page)]).toEqual([[], expect.stringContaining('[1]')]);
});

test('a running game has no review, and one that is given up has as much as was played', async () => {
  const { alice } = await startParlor();
  await run(alice, 'hotseat', { size: 5 });
  expect((await run(alice, 'review')).privateText).toContain('no finished game');
  await run(alice, 'surrender');
  expect((await run(alice, 'review')).privateText).toContain('ended before its first turn');
  await run(alice, 'hotseat', { size: 5 });
  await run(alice, 'prepare', { cell: 'a1' });
  await run(alice, 'surrender');
  const { message } = await run(alice, 'review');
  expect(textOf(message)).toContain('The game stopped early');
  expect(message.attachments[0].alt).toMatch(/Start: Red \d+, Blue \d+\. End: Red \d+, Blue \d+\.$/);

  vi.spyOn(Workers.prototype, 'ask').mockResolvedValueOnce(refuse('busy', words.table.computerBusy));
  expect((await run(alice, 'review')).privateText).toContain('busy');
});
