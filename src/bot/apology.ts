import { refuse } from '../games/refusal.js';
import { StoreError, type StoreFault } from '../store/documents.js';
import type { Rebuff } from './admission.js';

export const UNKNOWN = refuse('unknown', 'The bot does not know that command or button. `/help` shows what it can do.');

const STORE_FAULTS: Readonly<Record<StoreFault, string>> = {
  unavailable: "The bot's storage is not answering, so nothing was changed. Your game is safe: try again in a moment.",
  uncertain:
    "The bot's storage did not confirm that in time, so it is not certain that it counted. " +
    'Check with the `board` command before you try again.',
  busy: 'The bot is busy, so nothing was changed. Try again in a moment.',
  corrupt: "This was damaged in the bot's storage, and has been set aside for its operator. Try again to start afresh.",
  newer: "This was saved by a newer version of the bot, and is left as it is. Ask the bot's operator to upgrade.",
};

export const REBUFFS: Readonly<Record<Rebuff, string>> = {
  busy: STORE_FAULTS.busy,
  stopping: 'The bot is restarting, so nothing was changed. Your game is safe: try again in a moment.',
};

/** What a player is told when a handler throws. */
export function apologyFor(error: unknown): string {
  if (error instanceof StoreError) return STORE_FAULTS[error.fault];
  return 'Something went wrong in the bot. The `board` command shows where your game stands.';
}
