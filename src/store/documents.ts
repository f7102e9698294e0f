import type { ZodType } from 'zod';

/** One kind of stored document: where its keys start, its shape, and how older shapes become this one. */
export interface DocumentKind<Value> {
  /** Lower-case words and hyphens. A document's key is `<name>:<id>`. */
  readonly name: string;
  readonly version: number;
  readonly schema: ZodType<Value>;
  /** Entry `n` turns a value of version `n` into one of version `n + 1`. */
  readonly migrations?: Readonly<Record<number, (older: unknown) => unknown>>;
  /** Runs after those, for a part with a version of its own. It gives `undefined` if that is newer than it reads. */
  upgrade?(value: unknown): unknown;
  /** Only guessed at, so a document that does not fit is left alone, like one from a newer release. */
  readonly isForeign?: boolean | undefined;
}

/** A document while its lock is held. */
export interface LockedDocument<Value> {
  /** As loaded; `undefined` only if there really is none. Never change it in place. */
  readonly value: Value | undefined;
  /** Resolves once the value is durable. */
  save(value: Value): Promise<void>;
  remove(): Promise<void>;
}

/** Versioned JSON documents with one writer per key. Every failure is a {@link StoreError}. */
export interface Documents {
  /** Takes no lock. Never change the value in place. */
  read<Value>(kind: DocumentKind<Value>, id: string): Promise<Value | undefined>;
  /** Runs `work` once all earlier work on this key has ended. */
  locked<Value, Result>(
    kind: DocumentKind<Value>,
    id: string,
    work: (document: LockedDocument<Value>) => Promise<Result>,
  ): Promise<Result>;
  /** The ids of a kind's documents that start with `prefix`, each once. */
  ids(kind: DocumentKind<unknown>, prefix?: string): AsyncIterable<string>;
  /** The name of every kind that has a document. It lists all keys. */
  kinds(): Promise<Set<string>>;
}

export type StoreFault =
  /** The store failed or did not answer, and nothing was changed. */
  | 'unavailable'
  /** A write was sent and not confirmed: it may still land. */
  | 'uncertain'
  /** Too much work is waiting for this key. */
  | 'busy'
  /** The document could not be read, and was set aside. */
  | 'corrupt'
  /** A game could not migrate this table, which was left in place. */
  | 'stranded'
  /** The document is from a newer release, and was left in place. */
  | 'newer';

export class StoreError extends Error {
  override readonly name = 'StoreError';
  readonly fault: StoreFault;

  constructor(fault: StoreFault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}
