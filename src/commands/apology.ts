import { words } from '../games/common-words.js';
import type { Phrase } from '../games/words.js';
import { StoreError } from '../store/documents.js';

/** What a player is told when a handler throws. */
export function apologyFor(error: unknown): Phrase {
  return error instanceof StoreError ? words.apology[error.fault] : words.apology.bug;
}
