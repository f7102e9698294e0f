import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { openStore } from '../../src/store/open.js';
import { StoreFaults } from '../support/faulty-store.js';
import { recordLog } from '../support/log.js';

export const notes = { name: 'note', version: 1, schema: z.strictObject({ text: z.string() }) };

/** A store that closes with the running test, and shorthands for its notes. */
export async function openNotes(url = 'sqlite://:memory:', options = {}) {
  const faults = new StoreFaults();
  const logged = recordLog();
  const store = await openStore({ url, log: logged.log, wrap: faults.wrap, ...options });
  onTestFinished(() => store.close());
  return {
    store,
    faults,
    logged,
    read: async (id: string) => (await store.read(notes, id))?.text,
    write: (id: string, text: string) => store.locked(notes, id, (note) => note.save({ text })),
    append: (id: string, text: string) =>
      store.locked(notes, id, (note) => note.save({ text: (note.value?.text ?? '') + text })),
    remove: (id: string) => store.locked(notes, id, (note) => note.remove()),
    async ids(prefix?: string) {
      const ids: string[] = [];
      for await (const id of store.ids(notes, prefix)) ids.push(id);
      return ids.sort();
    },
  };
}
