import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import { scratchFolder } from '../support/scratch.js';
import { useServers } from '../support/servers.js';
import { quietly } from './commands.js';
import { openNotes } from './notes.js';

const servers = useServers();

/** A stopped store with `count` notes, its backup, and the URL of an empty store. */
async function backedUp({ key = undefined, count = 3 } = {}) {
  const folder = scratchFolder();
  const [url, target, file] = [`sqlite://${folder}/old`, `sqlite://${folder}/new`, join(folder, 'backup')];
  const { store, write } = await openNotes(url, { key });
  await Promise.all(Array.from({ length: count }, (_, n) => write(`${n}`, `walrus\u2028кошка ${n}`)));
  await backUp({ ...quietly, url, file });
  await store.close();
  return { folder, url, target, file };
}

function parlor(folder: string, env: object, ...args: string[]) {
  return spawnSync(process.execPath, [packagePath('dist/main.js'), ...args], { cwd: folder, env, encoding: 'utf8' });
}

test('the command line moves everything through all back ends, and sets and changes the key', async (context) => {
  const { folder, url, target, file } = await backedUp({ count: 700 });
  const original = readFileSync(file, 'utf8');
  const stops = [
    { STORE_URL: url },
    { STORE_URL: await servers.newUrl('redis', context), STORE_KEY: 'first' },
    { STORE_URL: await servers.newUrl('postgres', context), STORE_KEY: 'second', OLD_STORE_KEY: 'first' },
    { STORE_URL: target, OLD_STORE_KEY: 'second' },
  ];
  for (const env of stops.slice(1)) {
    const summary = `700 records (${env.STORE_KEY ? '' : 'not '}encrypted)`;
    const restored = parlor(folder, env, 'restore', 'backup');
    expect(restored).toMatchObject({ status: 0, stdout: `Restored ${summary} from backup.\n` });
    expect(restored.stderr).toMatch(/^\d+ of 700 records\n.*700 of 700 records\n$/s);
    expect(parlor(folder, env, 'backup', 'backup').stdout).toBe(`Backed up ${summary} to backup.\n`);
    expect(readFileSync(file, 'utf8').includes('walrus')).toBe(!env.STORE_KEY);
  }
  expect(readFileSync(file, 'utf8')).toBe(original);
  expect(parlor(folder, stops[0], 'restore', 'backup')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*The store is not empty[^\n]*\n$/),
  });
});

test('corrupt and newer documents are copied too', async () => {
  const { url, target, file } = await backedUp();
  const { faults } = await openNotes(url);
  await faults.backend.set('note:0', '{');
  await faults.backend.set('later:kind', '{"version":9}');
  await backUp({ ...quietly, url, file });
  await restore({ ...quietly, url: target, file });
  const { backend } = (await openNotes(target)).faults;
  expect([await backend.get('note:0'), await backend.get('later:kind')]).toEqual(['{', '{"version":9}']);
});

test.each([
  ['is empty', () => '', 'not a backup'],
  ['is something else', () => 'DISCORD_TOKEN=x', 'not a backup'],
  ['is from a newer release', (text) => text.replace(':1}', ':2}'), 'newer release'],
  ['ends in the middle of a line', (text) => text.slice(0, -60), 'line 5 is not a record'],
  ['ends after a line', (text) => text.replace(/.*\n$/, ''), 'its end is missing'],
  ['lacks a line', (text) => text.replace(/\{"key":"note:1"[^\n]*\n/, ''), '3 of 4 records'],
  ['was changed', (text) => text.replace('walrus', 'wallus'), 'were changed'],
  ['is two backups', (text) => text + text, 'line 7 follows'],
])('a file that %s is refused before the store is touched', async (_how, change, message) => {
  const { folder, target, file } = await backedUp();
  writeFileSync(file, change(readFileSync(file, 'utf8')));
  await expect(restore({ ...quietly, url: target, file })).rejects.toThrow(message);
  expect(readdirSync(folder)).not.toContain('new');
});

test.each(['utf8', 'utf16le'])(
  'a %s backup with a byte-order mark, CRLF and blank lines restores',
  async (encoding) => {
    const { target, file } = await backedUp();
    writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n\r\n')}`, encoding);
    await restore({ ...quietly, url: target, file });
    expect(await (await openNotes(target)).read('2')).toBe('walrus\u2028кошка 2');
  },
);

test('restoring needs the key of the backup, and a stopped bot', async () => {
  const { target, file } = await backedUp({ key: 'right' });
  await expect(restore({ ...quietly, url: target, file, key: 'wrong' })).rejects.toThrow('OLD_STORE_KEY');
  await openNotes(target);
  await expect(restore({ ...quietly, url: target, file, key: 'right' })).rejects.toThrow('Another Parlor process');
});

test('the bot refuses half of a restore, and the next restore replaces it', async () => {
  const [large, small] = [await backedUp({ count: 300 }), await backedUp({ count: 1 })];
  const url = large.target;
  const interrupt = () => {
    throw new Error('interrupted');
  };
  await expect(restore({ ...quietly, url, file: large.file, onProgress: interrupt })).rejects.toThrow('interrupted');
  await expect(openNotes(url)).rejects.toThrow('half of a backup');
  await restore({ ...quietly, url, file: small.file });
  expect(await (await openNotes(url)).ids()).toEqual(['0']);
});

test('a backup replaces only a backup, and names a path that does not work', async () => {
  const { folder, url, target, file } = await backedUp();
  for (const [attempt, message] of [
    [() => backUp({ ...quietly, url, file: join(folder, 'old') }), 'exists and is not a backup'],
    [() => backUp({ ...quietly, url, file: folder }), 'exists and is not a backup'],
    [() => backUp({ ...quietly, url, file: join(folder, 'no/such') }), 'such cannot be written: ENOENT'],
    [() => backUp({ ...quietly, url, file: join(file, 'below') }), 'below cannot be written: ENOTDIR'],
    [() => backUp({ ...quietly, url: target, file }), 'There is no store at'],
    [() => restore({ ...quietly, url: target, file: join(folder, 'none') }), 'none cannot be read: ENOENT'],
    [() => restore({ ...quietly, url: target, file: folder }), 'is not a file'],
    [() => openNotes(`sqlite://${file}`), 'not a database'],
    [() => openNotes(`sqlite://${folder}`), 'cannot be used'],
  ]) {
    await expect(attempt()).rejects.toMatchObject({ name: 'OperatorError', message: expect.stringContaining(message) });
  }
});

test('an empty store does not replace a backup', async () => {
  const { target, file } = await backedUp();
  const original = readFileSync(file, 'utf8');
  await openNotes(target);
  await expect(backUp({ ...quietly, url: target, file })).rejects.toThrow('nothing to back up');
  expect(readFileSync(file, 'utf8')).toBe(original);
});
