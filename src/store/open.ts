import { type Clock, HOUR, SECOND, systemClock } from '../clock.js';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import type { Backend } from './backend.js';
import { openSqlite } from './backends/sqlite.js';
import { createCipher } from './cipher.js';
import { DocumentStore } from './document-store.js';
import type { Documents } from './documents.js';
import { checkHeader, writeHeader } from './header.js';
import { expireSetAside } from './set-aside.js';

const CALL_TIMEOUT = 8 * SECOND;

export interface StoreOptions {
  /** As STORE_URL; `sqlite://:memory:` keeps nothing. */
  readonly url: string;
  /** As STORE_KEY. */
  readonly key?: string | undefined;
  readonly log: Log;
  readonly clock?: Clock;
  /** Milliseconds until a read counts as `unavailable` and a write as `uncertain`. */
  readonly timeout?: number;
  /** Lets a test slow or break the back end. It sees only the calls made for documents. */
  readonly wrap?: (backend: Backend) => Backend;
}

export interface Store extends Documents {
  /** How much work is queued behind locks. */
  readonly waiting: number;
  /** Rejects unless the back end answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the store as its only writer. Whatever stops that is an {@link OperatorError}. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { url, log, clock = systemClock, timeout = CALL_TIMEOUT, wrap = (backend) => backend } = options;
  const cipher = createCipher(options.key);
  if (!url.startsWith('sqlite://')) throw new OperatorError('STORE_URL must start with sqlite://.');
  const backend = openSqlite(url.slice('sqlite://'.length), true);
  try {
    if (!(await checkHeader(backend, cipher))) await writeHeader(backend, cipher);
  } catch (error) {
    await backend.close();
    throw error;
  }
  const expire = (): Promise<void> =>
    expireSetAside(backend, clock.now()).catch((err) => log.warn({ err }, 'Old corrupt documents were not removed'));
  await expire();
  const expiry = setInterval(expire, HOUR).unref();
  const close = (): Promise<void> => {
    clearInterval(expiry);
    return backend.close();
  };
  return new DocumentStore({ backend: wrap({ ...backend, close }), cipher, clock, log, timeout });
}
