import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.js';
import { within } from '../deadline.js';
import type { Log } from '../log.js';
import { type Backend, scanKeys } from './backend.js';
import { type Cipher, keyIdOf } from './cipher.js';
import { type DocumentKind, type Documents, type LockedDocument, StoreError } from './documents.js';
import { type Unwrapped, unwrap, wrap } from './envelope.js';
import { HEADER_KEY } from './header.js';
import { KeyLocks } from './locks.js';
import { setAsideKey } from './set-aside.js';

export interface DocumentStoreParts {
  readonly backend: Backend;
  readonly cipher: Cipher;
  readonly clock: Clock;
  readonly log: Log;
  readonly timeout: number;
}

/** A key while one piece of work has its lock. */
interface Hold {
  readonly key: string;
  isOver: boolean;
  /** Settles when the write in flight does, however late. It never rejects. */
  writing: Promise<void> | undefined;
}

/** Lengths of stored text. Decoding a document as long as a big server's standings takes tens of milliseconds. */
const LONG_DOCUMENT = 2 ** 17;
const MOST_REMEMBERED = 2 ** 23;
const SCAN_BATCH = 50;

/** A long document as it was last decoded. It stands in only for the very same text, so it is never out of date. */
interface Decoded {
  readonly kind: DocumentKind<unknown>;
  readonly stored: string;
  readonly document: Unwrapped<unknown>;
}

export class DocumentStore implements Documents {
  readonly #parts: DocumentStoreParts;
  readonly #locks = new KeyLocks();
  readonly #decoded = new LRUCache<string, Decoded>({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: ({ stored }) => stored.length,
  });
  #isClosed = false;

  constructor(parts: DocumentStoreParts) {
    this.#parts = parts;
  }

  /** How much work is queued behind locks. */
  get waiting(): number {
    return this.#locks.waiting;
  }

  async read<Value>(kind: DocumentKind<Value>, id: string): Promise<Value | undefined> {
    const key = `${kind.name}:${id}`;
    const stored = await this.#ask(key, (backend) => backend.get(key));
    if (stored === undefined) return undefined;
    const document = this.#decode(kind, key, stored);
    if (!document.fault) return document.value;
    // Setting aside needs the lock. Whoever holds it, perhaps the caller, meets the same fault and does that.
    if (document.fault === 'corrupt' && !this.#locks.isHeld(key)) {
      return this.locked(kind, id, async ({ value }) => value);
    }
    throw new StoreError(document.fault, `${key} cannot be read: ${document.reason}`);
  }

  async locked<Value, Result>(
    kind: DocumentKind<Value>,
    id: string,
    work: (document: LockedDocument<Value>) => Promise<Result>,
  ): Promise<Result> {
    const key = `${kind.name}:${id}`;
    const hold: Hold = { key, isOver: false, writing: undefined };
    await this.#locks.acquire(key);
    try {
      return await work({
        value: await this.#load(kind, hold),
        save: async (value) => this.#write(hold, key, wrap(kind, value)),
        remove: () => this.#write(hold, key, undefined),
      });
    } finally {
      hold.isOver = true;
      if (hold.writing) {
        this.#locks.block(key);
        void hold.writing.then(() => this.#locks.release(key));
      } else {
        this.#locks.release(key);
      }
    }
  }

  async *ids(kind: DocumentKind<unknown>, prefix = ''): AsyncGenerator<string> {
    for await (const key of this.#keys(`${kind.name}:${prefix}`)) yield key.slice(kind.name.length + 1);
  }

  async kinds(): Promise<Set<string>> {
    const names = new Set<string>();
    // The store's own records start with an underscore.
    for await (const key of this.#keys('')) if (!key.startsWith('_')) names.add(key.slice(0, key.indexOf(':')));
    return names;
  }

  /** SQLite answers without a turn of the event loop, so a long scan must make way for the players itself. */
  async *#keys(prefix: string): AsyncGenerator<string> {
    const keys: Backend['keys'] = (start, cursor) => this.#ask(start, (backend) => backend.keys(start, cursor));
    let seen = 0;
    for await (const key of scanKeys({ keys }, prefix)) {
      yield key;
      if (++seen % SCAN_BATCH === 0) await nextTurn();
    }
  }

  /** Rejects unless the back end answers and takes writes. */
  async ping(): Promise<void> {
    await this.#ask(HEADER_KEY, (backend) => backend.get(HEADER_KEY).then(() => backend.probe(0)));
  }

  /** Lets work that holds a lock finish first, for as long as one call may take. */
  async close(): Promise<void> {
    const deadline = performance.now() + this.#parts.timeout;
    while (this.#locks.held > 0 && performance.now() < deadline) await sleep(10);
    if (this.#isClosed) return;
    this.#isClosed = true;
    await this.#parts.backend.close();
  }

  async #load<Value>(kind: DocumentKind<Value>, hold: Hold): Promise<Value | undefined> {
    const { key } = hold;
    const stored = await this.#ask(key, (backend) => backend.get(key));
    if (stored === undefined) return undefined;
    const document = this.#decode(kind, key, stored);
    if (!document.fault) return document.value;
    if (document.fault === 'corrupt') await this.#setAside(hold, stored, document);
    throw new StoreError(document.fault, `${key} cannot be read: ${document.reason}`);
  }

  #decode<Value>(kind: DocumentKind<Value>, key: string, stored: string): Unwrapped<Value> {
    if (stored.length < LONG_DOCUMENT) return this.#open(kind, key, stored);
    const known = this.#decoded.get(key);
    if (known?.kind === kind && known.stored === stored) return known.document as Unwrapped<Value>;
    const document = this.#open(kind, key, stored);
    this.#decoded.set(key, { kind, stored, document });
    return document;
  }

  #open<Value>(kind: DocumentKind<Value>, key: string, stored: string): Unwrapped<Value> {
    const { cipher } = this.#parts;
    const text = cipher.open(key, stored);
    if (text !== undefined) return unwrap(kind, text);
    const keyId = keyIdOf(stored);
    if (keyId !== undefined && keyId !== cipher.keyId) {
      throw new StoreError('unavailable', `${key} is encrypted with another STORE_KEY, and was left in place`);
    }
    return { fault: 'corrupt', reason: 'it cannot be decrypted' };
  }

  async #setAside(hold: Hold, stored: string, { reason, cause }: { reason: string; cause?: unknown }): Promise<void> {
    const { cipher, clock, log } = this.#parts;
    const movedTo = setAsideKey(hold.key, clock.now());
    await this.#write(hold, movedTo, cipher.open(hold.key, stored) ?? stored);
    await this.#write(hold, hold.key, undefined);
    log.error({ key: hold.key, movedTo, reason, err: cause }, 'A corrupt document was set aside');
  }

  async #ask<Answer>(key: string, question: (backend: Backend) => Promise<Answer>): Promise<Answer> {
    const { backend, timeout } = this.#parts;
    try {
      if (this.#isClosed) throw new Error('The store is closed');
      return await within(timeout, question(backend), () => new Error(`No answer in ${timeout} ms`));
    } catch (cause) {
      if (cause instanceof StoreError && cause.fault === 'busy') throw cause;
      throw new StoreError('unavailable', `${key} could not be read`, { cause });
    }
  }

  /** With no text, deletes. */
  async #write(hold: Hold, key: string, text: string | undefined): Promise<void> {
    const { backend, cipher, timeout } = this.#parts;
    if (hold.isOver) throw new Error(`${key} was written after its lock was released`);
    if (hold.writing) throw new StoreError('busy', `${key} is busy: an earlier write has not settled`);
    this.#decoded.delete(key);
    try {
      if (this.#isClosed) throw new Error('The store is closed');
      const write = text === undefined ? backend.delete(key) : backend.set(key, cipher.seal(key, text));
      const settle = (): void => {
        hold.writing = undefined;
      };
      hold.writing = write.then(settle, settle);
      await within(timeout, write, () => new StoreError('uncertain', `${key} was not confirmed in ${timeout} ms`));
    } catch (cause) {
      throw cause instanceof StoreError ? cause : new StoreError('unavailable', `${key} was not written`, { cause });
    }
  }
}
