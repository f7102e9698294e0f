import { Keyv, type KeyvStoreAdapter } from 'keyv';
import type { Snapshot } from './snapshot.js';

export interface KeyPage {
  readonly keys: readonly string[];
  /** The cursor of the next page; there is none after the last. */
  readonly next: string | undefined;
}

/**
 * Durable text by key. A call that rejects changed nothing, unless it rejects with an `uncertain` StoreError; even
 * then the write cannot land after a later call has been answered.
 */
export interface Backend {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** Pages may be empty, and may repeat a key. */
  keys(prefix: string, cursor: string | undefined): Promise<KeyPage>;
  /** Rejects if writes are refused, and changes no record. With a `size`, it tries out that much room. */
  probe(size: number): Promise<void>;
  close(): Promise<void>;
}

/** A back end with what the operator's commands ask of it. */
export interface OpenBackend extends Backend {
  /** Whether any process has a claim. */
  isInUse(): Promise<boolean>;
  /** What in the server's configuration can lose data. */
  risks(): Promise<string[]>;
  /** It may keep files in `folder`. */
  snapshot(folder: string): Promise<Snapshot>;
}

export const PAGE_SIZE = 500;

/** For back ends that list keys in order: from the first value, up to the second, without the third. */
export function keyRange(prefix: string, cursor: string | undefined): [string, string, string] {
  return [cursor ?? prefix, `${prefix}\u{10FFFF}`, cursor ?? ''];
}

/** The page of a back end that lists its keys in order, starting after the cursor. */
export function orderedPage(keys: readonly string[]): KeyPage {
  return { keys, next: keys.length === PAGE_SIZE ? keys.at(-1) : undefined };
}

export async function* scanKeys(backend: Pick<Backend, 'keys'>, prefix: string): AsyncGenerator<string> {
  const seen = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await backend.keys(prefix, cursor);
    for (const key of page.keys) {
      if (!seen.has(key)) yield key;
      seen.add(key);
    }
    cursor = page.next;
  } while (cursor !== undefined);
}

/**
 * Keyv without its silent failures, its expiry or its own JSON wrapper. Keys are listed by each back end itself,
 * because keyv's iterator stops at a corrupt value and can end early without saying so.
 */
export function throughKeyv(adapter: KeyvStoreAdapter, namespace?: string): Pick<Backend, 'get' | 'set' | 'delete'> {
  const keyv = new Keyv<string>(adapter, {
    namespace,
    useKeyPrefix: false,
    throwOnErrors: true,
    emitErrors: false,
    serialize: ({ value }) => String(value),
    deserialize: <Value>(text: string) => ({ value: text as Value }),
  });
  return {
    get: (key) => keyv.get(key),
    set: async (key, text) => void (await keyv.set(key, text)),
    delete: async (key) => void (await keyv.delete(key)),
  };
}
