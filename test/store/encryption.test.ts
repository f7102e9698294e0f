import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCipher } from '../../src/store/cipher.js';
import { scratchFolder } from '../support/scratch.js';
import { openNotes } from './notes.js';

const cipher = createCipher('clé');

test('a value sealed by the first release opens, with its key in either Unicode form', () => {
  const sealed = 'aes1:427a0d840ac7:Om2VzWXht2Kud6bUqIdeVdMkuWavhETRKNj/IlGIpUoXaMhIMd8ubWG6GUyi1w==';
  expect(createCipher('cle\u0301').open('note:a', sealed)).toBe('walrus');
});

test('any text comes back, and is never sealed the same way twice', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const sealed = cipher.seal('k', text);
      expect(cipher.open('k', sealed)).toBe(text);
      expect(cipher.seal('k', text)).not.toBe(sealed);
    }),
  );
});

test.each([
  ['cut short', (sealed) => sealed.slice(0, 30)],
  ['altered', (sealed) => sealed.slice(0, -8) + sealed.slice(-4)],
  ['replaced by plain text', () => '{"version":1,"data":{"text":"planted"}}'],
  ['copied from another key', () => cipher.seal('note:b', '{"version":1,"data":{"text":"planted"}}')],
])('a value that was %s is corrupt, and its copy is encrypted', async (_how, change) => {
  const { write, read, faults, logged } = await openNotes(undefined, { key: 'clé' });
  await write('a', 'walrus');
  await faults.backend.set('note:a', change(await faults.backend.get('note:a')));
  await expect(read('a')).rejects.toMatchObject({ fault: 'corrupt' });
  expect(await faults.backend.get(logged.entries()[0].movedTo)).toMatch(/^aes1:/);
});

test.each([undefined, 'other'])('with the key %s, a value under another key is left in place', async (key) => {
  const { write, faults } = await openNotes(undefined, { key });
  const sealed = cipher.seal('note:a', '{}');
  await faults.backend.set('note:a', sealed);
  await expect(write('a', 'x')).rejects.toMatchObject({ fault: 'unavailable' });
  expect(await faults.backend.get('note:a')).toBe(sealed);
});

test('a key for a store that has none says how to encrypt it', async () => {
  const url = `sqlite://${scratchFolder()}/a`;
  await (await openNotes(url)).store.close();
  await expect(openNotes(url, { key: 'new' })).rejects.toThrow(/parlor backup.*parlor restore/);
});

test('a store that lost its header still knows its key', async () => {
  const url = `sqlite://${scratchFolder()}/a`;
  const { store, write, faults } = await openNotes(url, { key: 'right' });
  await write('a', 'x');
  await faults.backend.delete('_store');
  await store.close();
  await expect(openNotes(url, { key: 'wrong' })).rejects.toThrow('not the key');
  expect(await (await openNotes(url, { key: 'right' })).read('a')).toBe('x');
});

test('a store of a newer format is refused', async () => {
  const url = `sqlite://${scratchFolder()}/a`;
  const { store, faults } = await openNotes(url);
  await faults.backend.set('_store', '{"format":2}');
  await store.close();
  await expect(openNotes(url)).rejects.toThrow('newer release');
});
