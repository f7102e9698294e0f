import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/games/time.js';
import { BREAK } from '../../../src/games/tournament/rounds.js';
import { textOf } from '../../../src/playground/index.js';
import { placeFor, roomsOf } from '../../support/games.js';
import { forget, wait } from '../kit/helpers.js';
import { begin, enter, startWithToy } from './helpers.js';

const RUNNING = /Round 1 of 3__\n\*\*Ada\*\* v \*\*Dov\*\*.*\n\*\*Bea\*\* v \*\*Cyd\*\*/;

async function minutesPass(parlor, minutes: number) {
  for (let passed = 0; passed < minutes; passed++) await wait(parlor, MINUTE);
}

test.for(['openThread', 'channelPost'])('no clock runs while an outage of %s holds a round up', async (on) => {
  const parlor = await startWithToy({ expectErrors: true });
  const { discord } = parlor;
  const event = await enter(parlor, 4);
  discord.inject({ on, error: 503, times: 1000 });
  await event.start();
  await minutesPass(parlor, 7);
  expect(event.board().pings).toEqual([]);
  discord.clearFaults();
  for (let tries = 0; tries < 20 && event.board().pings.length === 0; tries++) await wait(parlor, MINUTE);
  const boards = discord.messages.all().filter(({ channel }) => channel.isBots);
  const deadline = `<t:${Math.floor((parlor.clock.now() + 5 * MINUTE) / 1000)}:R>`;
  expect(boards.map(textOf)).toEqual(Array(2).fill(expect.stringContaining(deadline)));
  await minutesPass(parlor, 4);
  expect(textOf(event.board())).toMatch(RUNNING);
  await minutesPass(parlor, 1);
  await event.settle();
  expect(textOf(event.board())).toContain('**Ada** 0–1 **Dov**');
});

test.for(['leaves', 'is forgotten'])('whoever %s while their table is being opened loses that game', async (how) => {
  const parlor = await startWithToy({ expectErrors: true });
  const event = await enter(parlor, 4);
  const [ada] = event.players;
  const rooms = roomsOf(parlor, 'toy');
  const at = rooms.at.bind(rooms);
  // The second table cannot be opened, so the first has been and the tournament does not know it.
  const opened = new Set();
  rooms.at = (place) => {
    if (opened.add(place.channel).size > (how === 'leaves' ? 1 : 0)) throw new Error('The store is away');
    return at(place);
  };
  await event.start();
  rooms.at = at;
  if (how === 'leaves') await ada.press((await ada.command('tournament leave')).message, 'Leave it');
  else await forget(ada);
  await minutesPass(parlor, 1);
  await event.settle();
  expect(textOf(event.board())).toMatch(/\*\* 0–1 \*\*Dov/);

  expect(await at({ ...placeFor(ada), channel: [...opened][0] }).running()).toEqual([]);
});

test('a bot that may no longer post carries on, and My board brings each game', async () => {
  const parlor = await startWithToy();
  const event = await begin(parlor, 4);
  for (const pair of await event.pairs()) await event.play(pair, pair[0]);
  for (const on of ['openThread', 'channelPost']) parlor.discord.inject({ on, error: 50013, times: 1000 });
  await wait(parlor, BREAK);
  const [[first]] = await event.pairs();
  const { posted } = await first.press(event.board(), 'My board');
  await first.press(posted[0], 'win');
  await event.settle();
  expect(textOf(event.board())).toMatch(/Round 2 of 3__\n\S+ 1–0 /);
});

test('nobody loses on time while the store is away', async () => {
  const parlor = await startWithToy({ expectErrors: true });
  const event = await begin(parlor, 4);
  parlor.faults.isDown = true;
  await minutesPass(parlor, 7);
  parlor.faults.isDown = false;
  await minutesPass(parlor, 4);
  expect(textOf(event.board())).toMatch(RUNNING);
  await event.playOut();
  expect(textOf(event.board())).toContain('🥇 **Ada**');
});
