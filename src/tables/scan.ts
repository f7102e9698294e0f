import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DocumentKind, Documents } from '../store/documents.js';

const BATCH = 50;

/** A kind's ids. SQLite answers without a turn of the event loop, so a long scan must make way for the players itself. */
export async function* scan(documents: Documents, kind: DocumentKind<unknown>, prefix = ''): AsyncIterable<string> {
  let seen = 0;
  for await (const id of documents.ids(kind, prefix)) {
    yield id;
    if (++seen % BATCH === 0) await nextTurn();
  }
}
