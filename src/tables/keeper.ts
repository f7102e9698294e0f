import type { DocumentKind } from '../store/documents.js';

/** Visits the documents of a kind that belong to this process, slowly. A failure on one does not stop the rest. */
export type SweepEach = (kind: DocumentKind<unknown>, visit: (id: string) => Promise<unknown>) => Promise<void>;

/** Told of each document that an erasure has changed, with the ids of the running tables that went with it. */
export type OnErased = (endedTables: readonly string[]) => void;

/** One player's erasure, in one scope or everywhere. */
export interface Erasure {
  readonly userId: string;
  readonly scope: string | undefined;
  readonly onErased: OnErased;
  /** Awaits the work on one document. A document that this release cannot read does not stop the rest. */
  attempt(work: Promise<unknown>): Promise<void>;
}

/** Whatever stores something about players must let it expire, and erase it on request. */
export interface Keeper {
  sweep(each: SweepEach): Promise<void>;
  /** It can be repeated after a failure. */
  forget(erasure: Erasure): Promise<void>;
  /** Counts the scope's finished games that a failure left uncounted. It rejects if it cannot. */
  settle?(scope: string): Promise<void>;
}
