// A server with more players than a sheet holds.

import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/clock.js';
import { PLAYERS, player } from '../../../src/playground/index.js';
import { MOST_SHEET_LINES } from '../../../src/tables/standings/count.js';
import { linesOf } from '../../../src/tables/standings/standings.js';
import { LEDGERS, placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { standingOf } from '../felli/helpers.js';
import { secretsOf, solve, win } from '../hangman/helpers.js';

const ledger = LEDGERS.hangman;

/** Everyone on the full sheet, Alice and Bob among them, has won five games. */
async function withFullSheet(options = {}) {
  const parlor = await startParlor(options);
  const others = Array.from({ length: MOST_SHEET_LINES - 2 }, (_, index) => player(`Regular ${index}`));
  const lines = [PLAYERS.alice, PLAYERS.bob, ...others].map(({ id }) => ({ ...ledger.blank(id), played: 5, won: 5 }));
  const { scope } = placeFor(parlor.alice);
  await parlor.services.documents.locked(ledger.sheet, scope, ({ save }) => save({ lines, counted: [] }));
  return { parlor, scope };
}

async function winOne(parlor, actor) {
  await actor.command('hangman start');
  await win(parlor, actor);
}

const keysWith = async (parlor, text) =>
  [...(await parlor.stored())].flatMap(([key, stored]) => (stored.includes(text) ? key.split(':')[0] : []));

test('a full sheet is shelved, and a shelved player goes on from their record', async () => {
  const { parlor, scope } = await withFullSheet();
  for (const actor of [parlor.alice, parlor.bob, parlor.carol]) await winOne(parlor, actor);
  const { lines } = await parlor.services.documents.read(ledger.sheet, scope);
  expect(lines.map(({ won }) => won)).toEqual([6, 6, 1]);
  expect((await parlor.alice.command('leaderboard')).text).toContain(`${MOST_SHEET_LINES + 1} players`);
  const regular = parlor.discord.actor(player('Regular 7'));
  expect(await standingOf(parlor, regular, 'hangman')).toMatchObject({ won: 5 });
});

test.each([
  ['the shelf', 2],
  ['the sheet', 3],
  ['the archive', 4],
])('if writing %s fails, no line is lost and the game counts once', async (_, write) => {
  const { parlor, scope } = await withFullSheet();
  await parlor.alice.command('hangman start', { words: 1 });
  const [secret] = await secretsOf(parlor, parlor.alice);
  await parlor.faults.failWrite(write);
  await solve(parlor.alice, secret);
  expect(await linesOf(parlor.services, ledger, scope)).toHaveLength(MOST_SHEET_LINES);
  await parlor.restart();
  await parlor.clock.advance(MINUTE);
  const lines = await linesOf(parlor.services, ledger, scope);
  expect(lines.map(({ won }) => won)).toEqual([...Array(MOST_SHEET_LINES - 1).fill(5), 6]);
});

test('/forget erases a player from the shelf and the sheet', async () => {
  const { parlor } = await withFullSheet();
  const { alice, bob } = parlor;
  await winOne(parlor, alice);
  expect(await keysWith(parlor, bob.id)).toEqual(['standings-shelf-hangman']);
  for (const actor of [alice, bob]) {
    await actor.press((await actor.command('forget')).message, 'Erase my data');
    expect(await keysWith(parlor, actor.id)).toEqual([]);
  }
  expect((await alice.command('leaderboard')).text).toContain(`${MOST_SHEET_LINES - 2} players`);
});

test('a reset of the standings removes the shelf', async () => {
  const { parlor } = await withFullSheet();
  await winOne(parlor, parlor.alice);
  const { message: panel } = await parlor.admin.command('settings');
  await parlor.admin.press(panel, 'Reset the standings…');
  await parlor.admin.press(panel, 'Erase the standings');
  expect(await keysWith(parlor, player('Regular 7').id)).toEqual([]);
  expect((await parlor.alice.command('leaderboard')).text).toContain('Nobody is ranked here');
});
