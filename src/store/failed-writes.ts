import type { Backend } from './backend.js';

/** A store with less room than this refuses the next game, even if it takes one more small write. */
export const LEAST_ROOM = 2 ** 16;

/**
 * After a failed write, makes each probe ask for room for that write, until one finds it. A later write that works
 * proves nothing: a full store still takes those that fit where an old value was.
 */
export function probingFailedWrites(backend: Backend): Backend {
  let needed = 0;
  let probing: Promise<void> | undefined;

  const noting = (write: Promise<void>, size: number): Promise<void> =>
    write.catch((error: unknown) => {
      needed = Math.max(needed, size, LEAST_ROOM);
      throw error;
    });

  async function probe(size: number): Promise<void> {
    await backend.probe(size);
    if (size >= needed) needed = 0;
  }

  return {
    ...backend,
    set: (key, text) => noting(backend.set(key, text), text.length),
    delete: (key) => noting(backend.delete(key), 0),
    probe: (size) =>
      (probing ??= probe(Math.max(size, needed)).finally(() => {
        probing = undefined;
      })),
  };
}
