import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

export function isFileRefused(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.RequestEntityTooLarge,
    RESTJSONErrorCodes.FileUploadedExceedsMaximumSize,
    RESTJSONErrorCodes.ExplicitContentCannotBeSentToTheDesiredRecipient,
    RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild,
  );
}

/** For a message of one line. A host with several addresses fails once for each. */
export function reasonOf(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
}
