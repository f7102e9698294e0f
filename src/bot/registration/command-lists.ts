// Discord's lists of commands: the global one, and each server's.
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type Client,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import { OperatorError } from '../../operator-error.js';
import type { TableContext } from '../../tables/context.js';
import { REGISTERED } from '../../tables/registered.js';
import { hasCode, isRefused, reasonOf, TemporaryError } from '../discord-errors.js';

const INVITE_IT = 'Invite the bot to the server that DISCORD_GUILD_ID names, or leave that empty.';
const ALLOW_INSTALLS =
  'On the Installation page of the developer portal, both User Install and Guild Install must be on.';
/** Activities were turned on between the listing and the change. */
const ENTRY_POINT_LEFT_OUT: number = 50240;

/** What release 0.1 registered, as names and descriptions. It kept no record of them. */
export const RELEASED_COMMANDS: readonly string[] = [
  'hangman Hangman on several words at once, for the whole channel',
  'felli A capture game from Morocco, for two',
  'psynthesis PSynthesisPP: grow trees in the sun, and harvest them',
  'cat An endless runner: jump a cat over whatever is in its way',
  'help What the bot can do, and how each game is played',
  "tables List this channel's running games",
  "stats A player's record in each game here",
  'leaderboard The best players here',
  "settings Change this server's switches",
  'forget Erase your data in this server or DM',
];

/** A command is known as Parlor's by this. */
export const signatureOf = ({ name, description }: { name: string; description: string }): string =>
  `${name} ${description}`;

export const isSlash = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.ChatInput;

export const routeOf = (applicationId: string, guildId: string | undefined): RouteLike =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

/** With their translations, so that those which are not Parlor's can be sent back whole. */
export async function listCommands(
  rest: REST,
  applicationId: string,
  guildId?: string,
): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(routeOf(applicationId, guildId), { query })) as APIApplicationCommand[];
}

/** Only a refusal that a setting or the portal can cause is put down to the operator. */
export function listingError(error: unknown, guildId: string | undefined): OperatorError {
  const failed = `Discord did not list the commands (${reasonOf(error)}).`;
  return guildId && isRefused(error) ? new OperatorError(`${failed} ${INVITE_IT}`) : new TemporaryError(failed, error);
}

export function registeringError(error: unknown, guildId: string | undefined): OperatorError {
  const failed = `Discord did not take the commands (${reasonOf(error)}).`;
  if (!isRefused(error) || hasCode(error, ENTRY_POINT_LEFT_OUT)) return new TemporaryError(failed, error);
  return new OperatorError(`${failed} ${guildId ? INVITE_IT : ALLOW_INSTALLS}`);
}

/** The commands of an earlier DISCORD_GUILD_ID would show twice in that server. A failure is left for the next start. */
export async function removeFromEarlierServers(
  { rest, application }: Client<true>,
  { documents, log }: Pick<TableContext, 'documents' | 'log'>,
  guildId: string | undefined,
): Promise<void> {
  for await (const server of documents.ids(REGISTERED)) {
    if (server === (guildId ?? 'global')) continue;
    if (server === 'global') {
      // Removing them would take the bot from every other server.
      log.warn('The commands are also registered everywhere, so the server of DISCORD_GUILD_ID shows them twice');
      continue;
    }
    const recorded = (await documents.read(REGISTERED, server)) ?? [];
    try {
      const listed = await listCommands(rest, application.id, server);
      const kept = listed.filter((each) => !isSlash(each) || !recorded.includes(signatureOf(each)));
      if (kept.length < listed.length) await rest.put(routeOf(application.id, server), { body: kept });
      log.info({ server }, 'Removed the commands from the server of an earlier DISCORD_GUILD_ID');
    } catch (err) {
      // A server that has removed the bot has lost its commands too.
      if (!hasCode(err, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) {
        log.warn({ err, server }, 'The commands of an earlier DISCORD_GUILD_ID stay until the next start');
        continue;
      }
    }
    await documents.locked(REGISTERED, server, ({ remove }) => remove());
  }
}
