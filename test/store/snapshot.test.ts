import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.js';
import { player } from '../../src/playground/index.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import { BLOCKADE, pressMoves, standingOf, startDuel, tablesOf } from '../e2e/felli/helpers.js';
import { startParlor } from '../support/parlor.js';
import { scratchFolder } from '../support/scratch.js';
import { STORE_PASSWORD, useServers } from '../support/servers.js';
import { quietly, runParlor } from './commands.js';
import { gatedUrl } from './gate.js';
import { openNotes } from './notes.js';

const servers = useServers();
const READS_RECORDS = /SCAN|MGET|PING|count\(\*\)|SELECT key, value/;

/** They sort between a game and the standings, so that those are read in different requests. */
const addFiller = (backend) => Promise.all(Array.from({ length: 450 }, (_, n) => backend.set(`note:g9/${n}`, '{}')));

test.for(['sqlite', 'redis', 'postgres'])(
  'games that end during a backup of %s are each counted once after the restore, and none is missing',
  async (backend, context) => {
    const [url, target] = [await servers.newUrl(backend, context), await servers.newUrl('sqlite', context)];
    const file = join(scratchFolder(), 'backup');
    const parlor = await startParlor({ store: { url } });
    const { alice, discord } = parlor;
    // A new one for each game, as only so many between the same two count in a day.
    const opponent = (game: number) => discord.actor(player(`Opponent ${game}`));
    await addFiller(parlor.faults.backend);
    const games: string[] = [];
    let board = null;
    async function nextGame() {
      if (games.length > 6) return;
      if (board) await pressMoves([alice, opponent(games.length - 1)], board, BLOCKADE);
      board = await startDuel(alice, opponent(games.length), { style: 'text' });
      await parlor.idle();
      games.push((await tablesOf(parlor, alice))[0].id);
    }
    await nextGame();
    await nextGame();

    const between = (request: string) => READS_RECORDS.test(request) && nextGame();
    const way = backend === 'sqlite' ? { url, onProgress: nextGame } : { url: await gatedUrl(url, between) };
    await backUp({ ...quietly, ...way, file });
    expect(games.length).toBeGreaterThan(4);

    await restore({ ...quietly, url: target, file });
    const restored = await startParlor({ store: { url: target } });
    const running = (await tablesOf(restored, restored.alice)).map(({ id }) => id);
    const keys = [...(await restored.stored()).keys()];
    const finished = keys.filter((key) => key.startsWith('felli-finished:')).map((key) => key.split('/').at(-1));
    expect([finished.sort(), running]).toEqual([games.slice(0, finished.length).sort(), [games[finished.length]]]);
    expect(await standingOf(restored, restored.alice)).toMatchObject({ won: 0, lost: finished.length });
    const wins = await Promise.all(
      games.map(async (_, game) => (await standingOf(restored, opponent(game)))?.won ?? 0),
    );
    expect(wins).toEqual(games.map((id) => (finished.includes(id) ? 1 : 0)));
  },
);

test('a backup of Redis is one moment of each server, whichever request the last write precedes', async (context) => {
  const url = await servers.newUrl('redis', context);
  const file = join(scratchFolder(), 'backup');
  const { backend } = (await openNotes(url)).faults;
  await addFiller(backend);
  let [step, stepsLeft] = [0, 0];
  async function move() {
    step++;
    const writes = ['g1', 'g2'].flatMap((scope) => [
      backend.set(`total:${scope}`, `${step}`),
      backend.set(`token:${scope}/${step}`, `${step}`),
      backend.delete(`token:${scope}/${step - 1}`),
    ]);
    await Promise.all(writes);
  }
  await move();
  const gated = await gatedUrl(url, (request) => READS_RECORDS.test(request) && stepsLeft-- > 0 && move());
  for (let steps = 1; steps <= 14; steps++) {
    stepsLeft = steps;
    await backUp({ ...quietly, url: gated, file });
    expect(stepsLeft).toBeLessThanOrEqual(0);
    for (const scope of ['g1', 'g2']) {
      const lines = readFileSync(file, 'utf8').match(new RegExp(`.*"to\\w+:${scope}.*`, 'g'));
      const values = lines.map((line) => JSON.parse(line).value);
      expect(values).toEqual([values[0], values[0]]);
    }
  }
});

test('a Redis that tells of no changes is backed up only while no bot runs', async (context) => {
  const redis = await servers.redis(context);
  await redis.command('ACL', 'SETUSER', 'plain', 'on', `>${STORE_PASSWORD}`, '~*', '+@all', '-client|tracking');
  const transfer = { ...quietly, url: (await redis.newUrl()).replace('//', '//plain'), file: `${scratchFolder()}/b` };
  const { store, write } = await openNotes(transfer.url);
  await write('a', 'x');
  await expect(backUp(transfer)).rejects.toThrow(/CLIENT TRACKING.*BGSAVE/);
  await store.close();
  expect(await backUp(transfer)).toMatchObject({ count: 1 });
});

/** A store with a backup, and a check that its folder is still as it was. */
async function backedUp(backend: string, context) {
  const [url, folder] = [await servers.newUrl(backend, context), scratchFolder()];
  const file = join(folder, 'backup');
  const { faults, write } = await openNotes(url);
  await addFiller(faults.backend);
  await backUp({ ...quietly, url, file });
  await write('later', 'x');
  const before = readFileSync(file, 'utf8');
  const expectUnchanged = () => expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup'], before]);
  return { url, folder, file, expectUnchanged };
}

test.for(['redis', 'postgres'])('a backup that loses %s fails, and keeps the one before', async (backend, context) => {
  const { url, file, expectUnchanged } = await backedUp(backend, context);
  let reads = 0;
  const gated = await gatedUrl(url, (request) => {
    if (READS_RECORDS.test(request) && ++reads === 3) throw new Error('Cut');
  });
  await expect(backUp({ ...quietly, url: gated, file })).rejects.toThrow('cannot be used');
  expectUnchanged();
});

test('a backup that is stopped or killed harms no other, and leaves nothing for long', async (context) => {
  const { url, folder, file, expectUnchanged } = await backedUp('redis', context);
  async function startAndHang() {
    let hang = () => {};
    const hanging = new Promise((resolve) => {
      hang = () => new Promise(() => resolve(undefined));
    });
    const STORE_URL = await gatedUrl(url, (request) => request.includes('MGET') && hang());
    const ended = runParlor(folder, { STORE_URL }, ['backup', 'backup']);
    context.onTestFinished(() => void ended.child.kill('SIGKILL'));
    await hanging;
    return { stop: (signal: string) => ended.child.kill(signal) && ended };
  }
  const [first, second, third] = await Promise.all([startAndHang(), startAndHang(), startAndHang()]);
  // None took the others for leftovers.
  expect(readdirSync(folder)).toHaveLength(4);
  const lines = ['The backup was interrupted, and backup was not changed.'];
  expect(await first.stop('SIGINT')).toMatchObject({ status: 130, lines });
  expect(await second.stop('SIGTERM')).toMatchObject({ status: 143, lines });
  await third.stop('SIGKILL');
  expect(readdirSync(folder)).toHaveLength(2);
  await backUp({ ...quietly, url, file: `${file}-of-another-day` });
  rmSync(`${file}-of-another-day`);
  expectUnchanged();
});

test("leftovers from another host or from 0.2 go once they are stale, and other programs' files stay", async (context) => {
  const { url, folder, file } = await backedUp('sqlite', context);
  const [stale, fresh] = ['monday.parlor-1-1-0123abcd.partial', 'tuesday.parlor-1-1-0123abcd.partial'];
  const [old, foreign] = ['backup.0123abcd.partial', 'film.0123abcd.partial'];
  for (const name of [stale, fresh]) mkdirSync(join(folder, name));
  for (const name of [old, foreign]) writeFileSync(join(folder, name), '');
  const yesterday = new Date(Date.now() - DAY);
  for (const name of [stale, old, foreign]) utimesSync(join(folder, name), yesterday, yesterday);
  await backUp({ ...quietly, url, file });
  expect(readdirSync(folder).sort()).toEqual(['backup', foreign, fresh]);
});
