import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { placeFor } from '../../support/games.js';
import { startParlor } from '../../support/parlor.js';
import { startDuel, typeMove } from '../felli/helpers.js';
import { closeTable, forget, outage, pass } from './helpers.js';

const TEXT = { style: 'text' };
const duel = ({ alice, bob }) => startDuel(alice, bob, TEXT);
const offer = async ({ alice, bob }) =>
  (await alice.command('felli challenge', { ...TEXT, opponent: bob.player })).message;
const run =
  (command) =>
  ({ alice }) =>
    alice.command(command, TEXT);

const WAYS = [
  ['a resignation', 'result', duel, ({ alice }) => alice.command('felli resign')],
  ['a stopped hangman', 'result', run('hangman start'), ({ alice }) => alice.command('hangman stop')],
  ['an unanswered challenge', 'expired', offer, (parlor) => outage(parlor, HOUR)],
  ['an idle table', 'expired', run('felli hotseat'), (parlor) => pass(parlor, 7 * DAY)],
  ['an unfinished daily', 'expired', run('felli daily'), (parlor) => pass(parlor, 7 * DAY)],
  ['/forget in a duel', 'forgotten', duel, ({ alice }) => forget(alice)],
  ["a moderator's close of a duel", 'closed', duel, ({ moderator }) => closeTable(moderator)],
  ["a moderator's close of a run", 'closed', run('cat start'), ({ moderator }) => closeTable(moderator)],
  ['a newer challenge', 'replaced', offer, async (parlor) => parlor.bob.press(await offer(parlor), 'Accept')],
  ['a declined challenge', 'withdrawn', offer, ({ bob }, message) => bob.press(message, 'Decline')],
];

async function startListening() {
  const onDeparture = vi.fn();
  const parlor = await startParlor({ services: { onDeparture } });
  return Object.assign(parlor, { onDeparture, heard: () => onDeparture.mock.calls.map(([departure]) => departure) });
}

describe('onDeparture', () => {
  test.each(WAYS)('hears of %s as %s, again after it throws, and then no more', async (_way, why, start, leave) => {
    const parlor = await startListening();
    parlor.onDeparture.mockRejectedValueOnce(new Error('The listener failed'));
    await leave(parlor, await start(parlor));
    await parlor.idle();
    const [first] = parlor.heard();
    expect(parlor.heard()).toEqual([expect.objectContaining({ why })]);
    await pass(parlor, 5 * SECOND);
    expect(parlor.heard()).toEqual([first, first]);
    await outage(parlor);
    await pass(parlor, MINUTE);
    expect(parlor.heard()).toHaveLength(2);
  });

  test('hears once who won, however often the room is used meanwhile', async () => {
    const parlor = await startListening();
    const { alice, bob, carol, onDeparture } = parlor;
    let finish: () => void;
    onDeparture.mockImplementationOnce(() => new Promise((resolve) => (finish = resolve)));
    await duel(parlor);
    await typeMove(alice, 'c2-c3');
    await typeMove(bob, 'c4xc2');
    await alice.command('felli resign');
    await carol.command('felli hotseat', TEXT);
    await carol.command('tables');
    finish();
    await outage(parlor);
    await pass(parlor, MINUTE);
    const [players, winners] = [[alice.player.id, bob.player.id], [bob.player.id]];
    expect(parlor.heard()).toMatchObject([{ mode: 'felli', place: placeFor(alice), players, winners, counted: true }]);
  });

  test('is not told who asked to be forgotten', async () => {
    const parlor = await startListening();
    await duel(parlor);
    await forget(parlor.alice);
    await parlor.idle();
    expect(parlor.heard()).toMatchObject([{ players: [parlor.bob.player.id], winners: [], counted: false }]);
  });

  test("has one chance to hear of a forgotten player's daily, since even its key names them", async () => {
    const parlor = await startListening();
    parlor.onDeparture.mockRejectedValueOnce(new Error('The listener failed'));
    await parlor.alice.command('felli daily', TEXT);
    await forget(parlor.alice);
    await pass(parlor, MINUTE);
    expect(parlor.heard()).toMatchObject([{ mode: 'felli-daily', why: 'forgotten', players: [] }]);
    expect([...(await parlor.stored())].join()).not.toContain(parlor.alice.player.id);
  });

  test('is asked less and less often while it fails, and again by the next start', async () => {
    const parlor = await startListening();
    parlor.onDeparture.mockImplementation(() => {
      throw new Error('The listener failed');
    });
    await duel(parlor);
    await parlor.alice.command('felli resign');
    for (let step = 0; step < 8; step++) await pass(parlor, 5 * SECOND);
    expect(parlor.heard()).toHaveLength(4);
    parlor.onDeparture.mockReset();
    await outage(parlor);
    await outage(parlor);
    expect(parlor.heard()).toMatchObject([{ why: 'result' }]);
  });
});
