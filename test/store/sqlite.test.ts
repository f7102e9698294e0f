import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.js';
import { openNotes } from './notes.js';

const everyByte = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');

test('a relative path is a path, its folders are made, and only its owner may read it', async () => {
  const path = join(scratchFolder(), 'my data', 'parlor #1.sqlite');
  await openNotes(`sqlite://${relative('.', path)}`);
  expect(existsSync(path)).toBe(true);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
});

test('a second writer is refused under any name of the file, until the first has closed', async () => {
  const folder = scratchFolder();
  const first = await openNotes(`sqlite://${folder}/a`);
  await first.write('a', 'x');
  symlinkSync(`${folder}/a`, `${folder}/b`);
  await expect(openNotes(`sqlite://${folder}/b`)).rejects.toThrow('Another Parlor process is using');
  await first.store.close();
  expect(await (await openNotes(`sqlite://${folder}/b`)).read('a')).toBe('x');
});

test('deleted and overwritten text leaves the files while the store is open', async () => {
  const folder = scratchFolder();
  const { write, remove } = await openNotes(`sqlite://${folder}/a`);
  await Promise.all([write('a', 'walrus'), write('b', 'walrus '.repeat(5000)), write('c', 'otter')]);
  expect(everyByte(folder)).toContain('walrus');
  await write('b', 'x');
  await remove('a');
  await expect.poll(() => everyByte(folder).includes('walrus')).toBe(false);
  expect(everyByte(folder)).toContain('otter');
});

test('writes fail whole while another program holds the database, and work after it', async () => {
  const path = join(scratchFolder(), 'a');
  const { write, ids } = await openNotes(`sqlite://${path}`);
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  const failed = [...(await Promise.allSettled([write('a', 'x'), write('b', 'x')]))];
  failed.push(...(await Promise.allSettled([write('c', 'x')])));
  expect(failed).toMatchObject(Array(3).fill({ reason: { fault: 'unavailable' } }));
  other.exec('COMMIT');
  await Promise.all([write('d', 'x'), write('e', 'x')]);
  await write('f', 'x');
  expect(await ids()).toEqual(['d', 'e', 'f']);
  expect(other.prepare("SELECT key FROM parlor WHERE key LIKE 'note:%'").all()).toHaveLength(3);
});

test('bytes that are not text are a corrupt document', async () => {
  const path = join(scratchFolder(), 'a');
  const { read } = await openNotes(`sqlite://${path}`);
  new Database(path).exec("INSERT INTO parlor VALUES ('note:a', CAST(x'7bfffe' AS TEXT))");
  await expect(read('a')).rejects.toMatchObject({ fault: 'corrupt' });
});

test.each([1, 200_000])('a read gives what was last committed, for a text of %i characters', async (length) => {
  const path = join(scratchFolder(), 'a');
  const { write, read, remove } = await openNotes(`sqlite://${path}`);
  const [first, second] = ['x', 'y'].map((letter) => letter.repeat(length));
  await write('a', first);
  const other = new Database(path);
  other.exec('BEGIN IMMEDIATE');
  await expect(write('a', second)).rejects.toMatchObject({ fault: 'unavailable' });
  other.exec('COMMIT');
  expect(await read('a')).toBe(first);
  await write('a', second);
  expect(await read('a')).toBe(second);
  await remove('a');
  expect(await read('a')).toBeUndefined();
});
