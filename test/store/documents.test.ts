import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { MAX_WAITING, MAX_WAITING_PER_KEY } from '../../src/store/locks.js';
import { notes, openNotes } from './notes.js';

test('a move is one read and one write', async () => {
  const { append, faults } = await openNotes();
  await append('a', 'x');
  expect([faults.reads, faults.writes]).toEqual([1, 1]);
});

test('a long document is decoded once, until its text changes by any route', async () => {
  const { store, write, read, faults } = await openNotes();
  const long = 'x'.repeat(200_000);
  await write('a', long);
  expect(await store.read(notes, 'a')).toBe(await store.read(notes, 'a'));
  await write('a', `${long}y`);
  expect((await read('a')).at(-1)).toBe('y');
  await faults.backend.set('note:a', (await faults.backend.get('note:a')).replace('xy', 'xz'));
  expect((await read('a')).at(-1)).toBe('z');
});

test('a store that takes 4 s a call is slow, but works', async () => {
  const { store, read, faults } = await openNotes();
  const answers = await store.locked(notes, 'a', (note) => {
    faults.delay = 4000;
    return Promise.all([note.save({ text: 'x' }), read('b')]);
  });
  faults.delay = 0;
  expect([...answers, await read('a')]).toEqual([undefined, undefined, 'x']);
});

test('work beyond the bound of one key is turned away, and the rest is done in order', async () => {
  const { append, read } = await openNotes();
  const letters = Array.from({ length: MAX_WAITING_PER_KEY + 3 }, (_, index) => String(index % 10));
  const results = await Promise.allSettled(letters.map((letter) => append('a', letter)));
  expect(results.slice(-3)).toMatchObject([{ status: 'fulfilled' }, ...Array(2).fill({ reason: { fault: 'busy' } })]);
  expect(await read('a')).toBe(letters.slice(0, -2).join(''));
});

test('the queues of all keys together have a bound', async () => {
  const { store } = await openNotes();
  const keys = 100;
  const work = Array.from({ length: keys + MAX_WAITING + 7 }, (_, n) =>
    store.locked(notes, `${n % keys}`, async () => {}),
  );
  expect(store.waiting).toBe(MAX_WAITING);
  expect((await Promise.allSettled(work)).filter(({ status }) => status === 'rejected')).toHaveLength(7);
  expect(store.waiting).toBe(0);
});

test('a failed read is not a missing document, and a failed write changes nothing', async () => {
  const { write, read, ids, faults } = await openNotes();
  await write('a', 'old');
  faults.isDown = true;
  await expect(read('a')).rejects.toMatchObject({ fault: 'unavailable' });
  await expect(ids()).rejects.toMatchObject({ fault: 'unavailable' });
  faults.isDown = false;
  await faults.failWrite();
  await expect(write('a', 'new')).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await read('a')).toBe('old');
});

test('a read that is not answered in time is unavailable', async () => {
  const { read, faults } = await openNotes(undefined, { timeout: 10 });
  faults.delay = 200;
  await expect(read('a')).rejects.toMatchObject({ fault: 'unavailable' });
});

test('an unconfirmed write keeps its key busy until it lands', async () => {
  const { append, read, faults } = await openNotes(undefined, { timeout: 500 });
  const land = await faults.holdWrites();
  expect(await Promise.allSettled([append('a', '1'), append('a', '2')])).toMatchObject([
    { reason: { fault: 'uncertain' } },
    { reason: { fault: 'busy' } },
  ]);
  await expect(append('a', '3')).rejects.toMatchObject({ fault: 'busy' });
  land();
  await expect.poll(() => read('a')).toBe('1');
  await append('a', '4');
  expect(await read('a')).toBe('14');
});

test('work that throws frees the key, and a save after the lock is refused', async () => {
  const { store, write, read } = await openNotes();
  await expect(store.locked(notes, 'a', () => Promise.reject(new Error('bug')))).rejects.toThrow('bug');
  const escaped = await store.locked(notes, 'a', async (note) => note);
  await write('a', 'kept');
  await expect(escaped.save({ text: 'late' })).rejects.toThrow('after its lock');
  expect(await read('a')).toBe('kept');
});

test('a value that could not be loaded again is not saved', async () => {
  const { write, read } = await openNotes();
  await write('a', 'kept');
  await expect(write('a', 7)).rejects.toThrow('Refused to save');
  expect(await read('a')).toBe('kept');
});

test('older documents are migrated step by step, and newer ones left in place', async () => {
  const { store, write, read, faults } = await openNotes();
  const third = {
    name: 'note',
    version: 3,
    schema: z.array(z.string()),
    migrations: { 1: (note) => note.text, 2: (text) => text.split(' ') },
  };
  await write('a', 'two words');
  await store.locked(third, 'a', (note) => note.save([...note.value, 'more']));
  await expect(read('a')).rejects.toMatchObject({ fault: 'newer' });
  await expect(write('a', 'older')).rejects.toMatchObject({ fault: 'newer' });
  expect(await faults.backend.get('note:a')).toBe('{"version":3,"data":["two","words","more"]}');
});

test.each([
  '',
  'null',
  'walrus',
  '{"version":1,"data":{"text":"walrus"',
  '{"version":1,"data":{"text":"","walrus":1}}',
  '{"version":0,"data":"walrus"}',
  '{"version":"walrus"}',
])('the corrupt document %j is reported once, set aside and never quoted', async (text) => {
  const { read, faults, logged } = await openNotes();
  await faults.backend.set('note:a', text);
  const error = await read('a').catch((error) => error);
  expect(error.fault).toBe('corrupt');
  expect(inspect(error) + logged.text()).not.toContain('walrus');
  expect(await faults.backend.get(logged.entries()[0].movedTo)).toBe(text);
  expect(await read('a')).toBeUndefined();
});

test('a corrupt document stays where it is if no copy can be made', async () => {
  const { read, faults } = await openNotes();
  await faults.backend.set('note:a', '{');
  await faults.failWrite();
  await expect(read('a')).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await faults.backend.get('note:a')).toBe('{');
});

test('closing lets work in flight finish, and refuses what comes after', async () => {
  const { store, write, faults } = await openNotes();
  faults.delay = 20;
  await Promise.all([write('a', 'x'), write('a', 'y'), store.close()]);
  await expect(write('a', 'z')).rejects.toMatchObject({ fault: 'unavailable' });
});
