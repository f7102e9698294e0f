import { type Clock, HOUR, SECOND, systemClock } from '../clock.js';
import type { Log } from '../log.js';
import type { Backend } from './backend.js';
import { openBackend } from './backends/open.js';
import type { ServerOptions } from './backends/server.js';
import { createCipher } from './cipher.js';
import { type ClaimedShards, WHOLE_STORE } from './claims.js';
import { DocumentStore } from './document-store.js';
import type { Documents } from './documents.js';
import { probingFailedWrites } from './failed-writes.js';
import { checkHeader } from './header.js';
import { expireSetAside } from './set-aside.js';
import { storeTrouble } from './trouble.js';

const CALL_TIMEOUT = 8 * SECOND;

export interface StoreOptions extends Pick<ServerOptions, 'onDisplaced' | 'timing'> {
  /** As STORE_URL; `sqlite://:memory:` keeps nothing. */
  readonly url: string;
  /** As STORE_KEY. */
  readonly key?: string | undefined;
  readonly log: Log;
  /** The whole store unless given. SQLite has one writer, whatever it claims. */
  readonly claim?: ClaimedShards;
  readonly clock?: Clock;
  /** Milliseconds until a read counts as `unavailable` and a write as `uncertain`. */
  readonly timeout?: number;
  /** Lets a test slow or break the back end. It sees only the calls made for documents. */
  readonly wrap?: (backend: Backend) => Backend;
}

export interface Store extends Documents {
  /** How much work is queued behind locks. */
  readonly waiting: number;
  /** Rejects unless the back end answers and takes writes. `storeProblem` says why. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the store as the only writer of its claim. Whatever stops that is an OperatorError. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { url, log, clock = systemClock, timeout = CALL_TIMEOUT, wrap = (backend) => backend } = options;
  const cipher = createCipher(options.key);
  const backend = await openBackend(url, { ...options, claim: options.claim ?? WHOLE_STORE });
  try {
    await checkHeader(backend, cipher);
    await backend.probe(0);
  } catch (error) {
    await backend.close();
    throw storeTrouble(url, error);
  }
  const expire = (): Promise<void> =>
    expireSetAside(backend, clock.now()).catch((err) => log.warn({ err }, 'Old corrupt documents were not removed'));
  await expire();
  const expiry = setInterval(expire, HOUR).unref();
  const close = (): Promise<void> => {
    clearInterval(expiry);
    return backend.close();
  };
  return new DocumentStore({ backend: probingFailedWrites(wrap({ ...backend, close })), cipher, clock, log, timeout });
}
