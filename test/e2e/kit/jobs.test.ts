// The jobs of a game from outside.
import { expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/clock.js';
import { startParlor } from '../../support/parlor.js';
import { pingedIn, textNow } from '../jobs/helpers.js';
import { startSolo, toyDuel, wait } from './helpers.js';
import { race, words } from './race.js';

const startRace = (members) => startParlor({ services: { games: [race(members)] } });

test.each([
  ['no closing time', {}],
  ['a later closing time', { closesAt: ({ touchedAt }) => touchedAt + DAY }],
  ['an `expired` that does not end it', { expired: (table) => table }],
])('a close job closes a table on time in a mode with %s', async (_what, members) => {
  const parlor = await startRace({ ...members, due: ({ touchedAt }) => [{ kind: 'close', at: touchedAt + HOUR }] });
  const { message } = await parlor.alice.command('race');
  await wait(parlor, HOUR - 1);
  expect(textNow(parlor, message)).toContain('Steps: 0');
  await wait(parlor, 1);
  expect(textNow(parlor, message)).toMatch(/^-# .*Race/);
  expect((await parlor.alice.command('games')).text).not.toContain('Race');
});

test.each([
  { kind: 'close', at: Number.NaN },
  { kind: 'party', at: 0 },
])('the job %o, which can never be done, does not keep its room awake', async (job) => {
  const due = vi.fn(() => [job]);
  const parlor = await startRace({ due });
  const { message } = await parlor.alice.command('race');
  await wait(parlor, MINUTE);
  due.mockClear();
  await wait(parlor, MINUTE);
  expect([due.mock.calls, textNow(parlor, message)]).toEqual([[], expect.stringContaining('Steps: 0')]);
});

test("a notice comes once, also if it is put off while another table's notice comes", async () => {
  const notice = { kind: 'notice', key: 'idle', says: words.hurry };
  const parlor = await startRace({
    due: ({ touchedAt, host }) => [{ ...notice, to: host, at: touchedAt + 5 * MINUTE, until: touchedAt + DAY }],
  });
  const { alice, bob } = parlor;
  const { message } = await alice.command('race');
  await wait(parlor, 5 * MINUTE);
  await bob.command('race');
  await wait(parlor, 2 * MINUTE);
  await alice.press(message, 'Step');
  for (const minutes of [3, 3]) await wait(parlor, minutes * MINUTE);
  expect(pingedIn(parlor)).toEqual([alice.id, bob.id]);
});

test('a computer that never gives up its turn is stopped for ever longer, and then its table is closed', async () => {
  const play = vi.fn(() => 'pass');
  const toy = toyDuel({
    rules: {
      turn: ({ played }) => (played.length === 0 ? 'red' : 'blue'),
      play: (_state, move) => ({ played: [move] }),
    },
    computer: { levels: ['easy'], defaultLevel: 'easy', slowLevels: [], play },
  });
  const parlor = await startParlor({ services: { games: [toy] }, expectErrors: true });
  const board = await startSolo(parlor.alice);
  await parlor.alice.press(board, 'pass');
  const moves = [];
  for (const seconds of [0, 5, 5, 5]) {
    await wait(parlor, seconds * SECOND);
    moves.push(play.mock.calls.length);
  }
  expect(moves).toEqual([100, 200, 200, 300]);
  expect(parlor.logged.text()).toContain('does not give up its turn');

  for (let day = 0; day < 15; day++) await wait(parlor, DAY);
  expect([play.mock.calls.length, textNow(parlor, board)]).toEqual([1600, expect.stringMatching(/^-# .*Toy/)]);
});
