import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import type { Phrase } from '../games/words.js';
import { StoreError } from '../store/documents.js';

export const UNKNOWN = refuse('unknown', words.apology.unknown);

/** What a player is told when a handler throws. */
export function apologyFor(error: unknown): Phrase {
  return error instanceof StoreError ? words.apology[error.fault] : words.apology.bug;
}
