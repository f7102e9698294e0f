import { RESTJSONErrorCodes } from 'discord.js';
import { words } from '../games/common-words.js';
import { refuse } from '../games/refusal.js';
import type { Phrase } from '../games/words.js';
import { hasCode, isFileRefused } from './discord-errors.js';

export const UNKNOWN = refuse('unknown', words.apology.unknown);
export const STRAY = refuse('stray', words.apology.stray);
export const FORM_TOO_LATE = refuse('form-too-late', words.apology.formTooLate);

/** What a player is told when Discord refuses an answer for a reason that is no fault of the bot's. */
export function refusalByDiscord(error: unknown): Phrase | undefined {
  if (hasCode(error, RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration)) return words.apology.blocked;
  return isFileRefused(error) ? words.apology.fileRefused : undefined;
}
