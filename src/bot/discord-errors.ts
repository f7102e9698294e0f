import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** The connection closed under a request, which may or may not have arrived. */
export function isConnectionLost(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET';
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
