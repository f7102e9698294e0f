import { DiscordAPIError, type RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: readonly RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}
