import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { earlier, plantDuel } from '../../../bench/service/duels.js';
import { startBot } from '../../../src/bot/bot.js';
import { DAY, HOUR, MINUTE } from '../../../src/clock.js';
import { createServices } from '../../../src/commands/services.js';
import { CHANNELS, channel, player, serverOnShard, startStandIn } from '../../../src/playground/index.js';
import { openStore } from '../../../src/store/open.js';
import { FIRST_SWEEP } from '../../../src/tables/sweeper.js';
import { ManualClock } from '../../support/clock.js';
import { GAMES } from '../../support/games.js';
import { recordLog } from '../../support/log.js';
import { startParlor } from '../../support/parlor.js';
import { scratchFolder } from '../../support/scratch.js';
import { startDuel } from '../felli/helpers.js';
import { keysOf, outage, pass, pingedIn } from './helpers.js';

const TEXT = { style: 'text' };

test('a start reads only the rooms whose hint is due', async () => {
  const read = [];
  const wrap = (backend) => {
    const get = backend.get.bind(backend);
    vi.spyOn(backend, 'get').mockImplementation((key) => read.push(key) && get(key));
    return backend;
  };
  const parlor = await startParlor({ store: { wrap } });
  const { alice, bob } = parlor;
  for (const command of ['hangman start', 'cat start', 'felli hotseat', 'felli daily'])
    await alice.command(command, TEXT);
  await alice.in(CHANNELS.thread).command('felli challenge', TEXT);
  await startDuel(alice.in(CHANNELS.games), bob.in(CHANNELS.games), TEXT);
  await outage(parlor, 2 * MINUTE, async () => void read.splice(0));
  const rooms = () => new Set(read.filter((key) => /^(hangman|cat|felli|daily)/.test(key)));
  expect([...rooms()]).toEqual([`felli:g${CHANNELS.games.server.id}/${CHANNELS.games.id}`]);
  expect(pingedIn(parlor)).toEqual([alice.player.id]);
  await pass(parlor, FIRST_SWEEP);
  expect(rooms().size).toBe(6);
});

describe('a hint', () => {
  const hintAt = (at: number) => JSON.stringify({ version: 1, data: at });

  async function startHinted(options = {}) {
    const parlor = await startParlor(options);
    await startDuel(parlor.alice, parlor.bob, TEXT);
    await parlor.idle();
    const [key] = await keysOf(parlor, 'due');
    return Object.assign(parlor, { key, began: parlor.clock.now() });
  }

  test.each([
    ['is lost', ({ faults, key }) => faults.backend.delete(key)],
    ['is too late', ({ faults, key, began }) => faults.backend.set(key, hintAt(began + 5 * DAY))],
    ['cannot be read', ({ faults, key }) => faults.backend.set(key, 'scrambled')],
  ])('that %s is repaired by the sweep, which also does the job', async (_what, spoil) => {
    const parlor = await startHinted({ expectErrors: true });
    await outage(parlor, 2 * MINUTE, () => spoil(parlor));
    expect(pingedIn(parlor)).toEqual([]);
    await pass(parlor, FIRST_SWEEP);
    expect(pingedIn(parlor)).toEqual([parlor.alice.player.id]);
    await outage(parlor, 22 * HOUR);
    expect(pingedIn(parlor)).toHaveLength(2);
  });

  test('that is too early is moved on by the sweep, and goes with the last job', async () => {
    const parlor = await startHinted();
    await pass(parlor, 2 * MINUTE);
    await pass(parlor, 6 * HOUR);
    expect((await parlor.stored()).get(parlor.key)).toBe(hintAt(parlor.began + 22 * HOUR));
    await parlor.alice.command('felli resign');
    await pass(parlor, 6 * HOUR);
    expect(await keysOf(parlor, 'due')).toEqual([]);
  });

  test('whose room is gone is removed, and makes no room', async () => {
    const parlor = await startHinted();
    const [room] = await keysOf(parlor, 'felli');
    await outage(parlor, 2 * MINUTE, () => parlor.faults.backend.delete(room));
    expect([await keysOf(parlor, 'due'), await keysOf(parlor, 'felli'), pingedIn(parlor)]).toEqual([[], [], []]);
  });

  test('is written before its room, so a game that is saved can be found', async () => {
    const parlor = await startParlor({ expectErrors: true });
    parlor.faults.failWrite(2);
    await parlor.alice.command('felli challenge', TEXT);
    expect([(await keysOf(parlor, 'due')).length, await keysOf(parlor, 'felli')]).toEqual([1, []]);
  });
});

test("a shard does the jobs of its own servers, and leaves the others' to theirs", async () => {
  const [clock, { log }] = [new ManualClock(), recordLog()];
  const discord = await startStandIn({ now: clock.now, shards: 2 });
  const documents = await openStore({ url: `sqlite://${join(scratchFolder(), 'parlor.sqlite')}`, log, clock });
  onTestFinished(() => Promise.all([documents.close(), discord.close()]));
  const parts = { documents, clock, log, random: Math.random, games: GAMES };
  const [zero, one] = [0, 1].map((shard) => channel(`on ${shard}`, { server: serverOnShard(shard, 2) }));
  for (const place of [zero, one, CHANNELS.dm]) {
    discord.channels.add(place);
    await plantDuel(earlier(parts, HOUR), place, player('Mover'), DAY);
  }
  async function run(shard: number) {
    const before = discord.channelPosts().length;
    const bot = await startBot({ ...discord, shards: { count: 2, first: shard, last: shard } }, createServices(parts));
    await bot.idle();
    await pass({ clock, idle: bot.idle }, FIRST_SWEEP);
    await bot.stop();
    return new Set(
      discord
        .channelPosts()
        .slice(before)
        .map(({ channel }) => channel.id),
    );
  }
  expect(await run(1)).toEqual(new Set([one.id]));
  expect(await run(0)).toEqual(new Set([zero.id, CHANNELS.dm.id]));
  expect(discord.breaches).toEqual([]);
});

test('a backlog goes out under the global limit, without what has lapsed, while a move is answered', async () => {
  const parlor = await startParlor();
  const { alice, clock, discord } = parlor;
  const { message: board } = await alice.command('hangman start');
  const movers = Array.from({ length: 150 }, (_, index) => player(`Mover ${index}`));
  const past = earlier(parlor.services, HOUR);
  for (const [index, mover] of movers.entries()) {
    const place = channel(`backlog ${index % 75}`);
    discord.channels.add(place);
    await plantDuel(past, place, mover, DAY);
    if (index < 20) await plantDuel(past, place, player('Too late'), 5 * MINUTE);
  }
  await parlor.restart();
  await parlor.idle();
  // This clock runs its timers one after another, where real ones all fire at once.
  const draining = Promise.all(movers.map(() => clock.advance(0)));
  await expect.poll(() => discord.channelPosts().length).toBeGreaterThan(0);
  const { updated, deferred } = await alice.press(board, 'E');
  expect([updated.id, deferred, discord.channelPosts().length < movers.length]).toEqual([board.id, false, true]);
  // What fell due while the process stood still must not go out in one burst.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  await draining;
  await parlor.idle();
  expect(pingedIn(parlor).sort()).toEqual(movers.map(({ id }) => id).sort());
  expect(discord.overGlobalLimit).toBe(0);
});
