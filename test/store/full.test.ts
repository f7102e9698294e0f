import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { channel, PLAYERS } from '../../src/playground/index.js';
import { TIMING } from '../../src/store/backends/connection.js';
import { backUp } from '../../src/store/backup.js';
import { checkStore } from '../../src/store/check.js';
import { restore } from '../../src/store/restore.js';
import { storeProblem } from '../../src/store/trouble.js';
import { needProgram } from '../support/installed.js';
import { monitorOf, startHost } from '../support/program.js';
import { scratchFolder } from '../support/scratch.js';
import { useServers } from '../support/servers.js';
import { quietly, runParlor } from './commands.js';
import { openNotes } from './notes.js';

const servers = useServers();
const health = (store) => store.ping().then(() => 'well', storeProblem);
const failsWith = (line: RegExp) => ({ status: 1, lines: [expect.stringMatching(line)] });

/** A backup of about 3 MB. */
async function largeBackup() {
  const [url, folder] = [`sqlite://${scratchFolder()}/store`, scratchFolder()];
  const { store, write } = await openNotes(url);
  await Promise.all(Array.from({ length: 1000 }, (_, n) => write(`${n}`, 'x'.repeat(3000))));
  await backUp({ ...quietly, url, file: join(folder, 'backup') });
  await store.close();
  return { url, folder, file: join(folder, 'backup') };
}

// A limit on the size of files stands in for a full disk, as it needs no privilege.
test('on a full disk the bot says so, recovers by itself and stops cleanly, and forget names the way out', async (context) => {
  const prlimit = needProgram(context, 'prlimit');
  const { discord, folder, start } = await startHost({ METRICS_PORT: '0' });
  const program = await start();
  const limit = (bytes: string) => execFileSync(prlimit, [`--pid=${program.pid}`, `--fsize=${bytes}:`]);
  const { health } = monitorOf(program);
  const alice = discord.actor(PLAYERS.alice);
  limit('1');
  await alice.command('felli solo', { style: 'text' });
  await expect.poll(health).toMatchObject({ code: 503, problems: ['the store is full'] });
  limit('unlimited');
  expect(await health()).toMatchObject({ code: 200 });
  expect((await alice.command('felli solo', { style: 'text' })).text).toContain('Alice');
  // Erasing these takes more room than the limit below, whatever is left in the store's log.
  for (let n = 0; n < 30; n++) await alice.in(channel(`room-${n}`)).command('felli solo', { style: 'text' });
  limit('1');
  expect(await program.signal('SIGTERM')).toBe(0);

  const forgetting = runParlor(folder, {}, ['forget', PLAYERS.alice.id], [prlimit, '--fsize=40000']);
  expect(await forgetting).toMatchObject(failsWith(/is full .* Make room on its disk/));
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, STORE_URL: 'sqlite://new' };
  expect(await runParlor(folder, env, ['start'], [prlimit, '--fsize=1'])).toMatchObject(
    failsWith(/is full .* Make room/),
  );
});

test('on a full disk a backup keeps the one before, and a restore is refused until it is repeated', async (context) => {
  const under = [needProgram(context, 'prlimit'), '--fsize=1000000'];
  const { url, folder, file } = await largeBackup();
  const before = readFileSync(file, 'utf8');
  const target = await servers.newUrl('sqlite', context);
  const [backingUp, restoring] = await Promise.all([
    runParlor(folder, { STORE_URL: url }, ['backup', 'backup'], under),
    runParlor(folder, { STORE_URL: target }, ['restore', 'backup'], under),
  ]);
  expect(backingUp).toMatchObject(failsWith(/^There is no room for backup\. Make room/));
  expect([readdirSync(folder), readFileSync(file, 'utf8') === before]).toEqual([['backup'], true]);
  expect(restoring).toMatchObject(failsWith(/is full .* Make room .* run the restore again\.$/));
  await expect(openNotes(target)).rejects.toThrow('half of a backup');
  expect(await restore({ ...quietly, url: target, file })).toMatchObject({ count: 1000 });
});

const READ_ONLY_SESSIONS = (database: string) => `
  ALTER DATABASE ${database} SET default_transaction_read_only = on;
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${database}'`;

test.for([
  ['redis', 'full', 'maxmemory', ['maxmemory', '1'], ['maxmemory', '0']],
  ['redis', 'read-only', 'primary', ['min-replicas-to-write', '1'], ['min-replicas-to-write', '0']],
  ['postgres', 'read-only', 'primary', READ_ONLY_SESSIONS, (database) => `ALTER DATABASE ${database} RESET ALL`],
])(
  'a %s that is %s says so with no move, and recovers by itself',
  async ([backend, state, wayOut, spoil, mend], context) => {
    const server = await servers[backend](context);
    const [url, unused] = [await server.newUrl(), await server.newUrl()];
    const change = (how, at = url) =>
      backend === 'redis' ? server.command('CONFIG', 'SET', ...how) : server.query(how(at.split('/').at(-1)));
    const timing = { ...TIMING, heartbeat: 300, reconnect: 10 };
    const { store, write } = await openNotes(url, { timing });
    await write('a', 'x');
    context.onTestFinished(() => change(mend));
    await change(spoil);
    await change(spoil, unused);
    await expect.poll(() => health(store)).toBe(`the store is ${state}`);

    const line = new RegExp(`^The store at \\S+ is ${state} \\(.*${wayOut}.*\\.$`);
    const file = join(scratchFolder(), 'backup');
    expect(await backUp({ ...quietly, url, file })).toMatchObject({ count: 1 });
    await expect(restore({ ...quietly, url: unused, file })).rejects.toThrow(line);
    await expect(openNotes(unused)).rejects.toThrow(line);
    expect((await checkStore({ url })).problems).toEqual([expect.stringMatching(line)]);

    await change(mend);
    await expect.poll(() => health(store)).toBe('well');
    await write('a', 'y');
    await store.close();
    await change(spoil);
    await expect(openNotes(url)).rejects.toThrow(line);
  },
);

test('a PostgreSQL out of disk is full until a trial finds room, though it takes overwrites', async (context) => {
  const server = await servers.postgres(context);
  const url = await server.newUrl();
  const { store, write, faults } = await openNotes(url);
  await write('old', 'x');
  const failNewRows = `
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room AFTER INSERT ON parlor FOR EACH ROW EXECUTE FUNCTION fail()`;
  await server.query(failNewRows, url);
  await expect(write('new', 'x')).rejects.toMatchObject({ fault: 'unavailable' });
  await write('old', 'y');
  expect(await health(store)).toBe('the store is full');
  await server.query('DROP TRIGGER no_room ON parlor', url);
  expect(await health(store)).toBe('well');
  expect((await faults.backend.keys('')).keys).toEqual(['_store', 'note:old']);
});

test.for([
  ['noeviction', /is full .* maxmemory/],
  ['allkeys-lru', /kept only \d+ of 1000 records.* noeviction/],
])('a restore that outgrows a Redis with %s does not pass for whole', async ([policy, line], context) => {
  const redis = await servers.redis(context);
  const [{ file }, url] = [await largeBackup(), await redis.newUrl()];
  await redis.command('FLUSHALL');
  const used = Number(/used_memory:(\d+)/.exec(await redis.command('INFO', 'memory'))[1]);
  const unlimit = () => redis.command('CONFIG', 'SET', 'maxmemory', '0');
  context.onTestFinished(unlimit);
  await redis.command('CONFIG', 'SET', 'maxmemory-policy', policy);
  await redis.command('CONFIG', 'SET', 'maxmemory', String(used + 2_000_000));
  await expect(restore({ ...quietly, url, file })).rejects.toThrow(line);
  await unlimit();
  await expect(openNotes(url)).rejects.toThrow('half of a backup');
  expect(await restore({ ...quietly, url, file })).toMatchObject({ count: 1000 });
});
