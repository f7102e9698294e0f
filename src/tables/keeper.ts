import type { DocumentKind } from '../store/documents.js';

/** Visits the documents of a kind that belong to this process, slowly. A failure on one does not stop the rest. */
export type SweepEach = (kind: DocumentKind<unknown>, visit: (id: string) => Promise<unknown>) => Promise<void>;

/** Told of each document that an erasure has changed, with the ids of the running tables that went with it. */
export type OnErased = (endedTables: readonly string[]) => void;

/** Whatever stores something about players must let it expire, and erase it on request. */
export interface Keeper {
  sweep(each: SweepEach): Promise<void>;
  /** In one scope, or everywhere. It can be repeated after a failure. */
  forget(userId: string, scope: string | undefined, onErased: OnErased): Promise<void>;
}
