// What each fault of the store means for the work that meets it.
import { words } from '../games/common-words.js';
import type { Phrase } from '../games/words.js';
import { StoreError } from '../store/documents.js';

/** What a player is told when a handler throws. */
export function apologyFor(error: unknown): Phrase {
  return error instanceof StoreError ? words.apology[error.fault] : words.apology.bug;
}

/** Whether a room failed to load for what it holds, so that trying again would not help. */
export const isUnreadable = (error: unknown): boolean =>
  error instanceof StoreError && (error.fault === 'newer' || error.fault === 'corrupt');

/** One room that cannot be read must not keep the others out of a list. */
export function unlessUnreadable(error: unknown): never[] {
  if (isUnreadable(error)) return [];
  throw error;
}

/** Resolves to `undefined` for a document that a newer release saved, which must not stop the work on the rest. */
export async function unlessNewer<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StoreError && error.fault === 'newer') return undefined;
    throw error;
  }
}
