import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  Routes,
} from 'discord.js';
import type { Game } from '../commands/game.js';
import { createCommands } from '../commands/index.js';
import { ENGLISH } from '../games/words.js';
import { OperatorError } from '../operator-error.js';
import type { TableContext } from '../tables/context.js';
import { REGISTERED } from '../tables/registered.js';
import { reasonOf } from './discord-errors.js';
import { RELEASED_COMMANDS } from './released-commands.js';
import type { Shards } from './shards.js';

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

/** Discord adds ids and versions to what it was sent, and leaves out defaults, so only these are compared. */
const FIELDS = [
  ...['type', 'name', 'description', 'value', 'options', 'choices', 'required', 'autocomplete'],
  ...['min_value', 'max_value', 'min_length', 'max_length', 'default_member_permissions'],
];
const TRANSLATIONS = ['name_localizations', 'description_localizations'];

function isSet(field: unknown): boolean {
  return Array.isArray(field) ? field.length > 0 : field !== undefined && field !== null && field !== false;
}

/** Discord ignores a translation that is the same as the default. */
function translationsIn(part: object): [string, unknown][] {
  return TRANSLATIONS.flatMap((field) => {
    const [translations, usual] = [Reflect.get(part, field) ?? {}, Reflect.get(part, field.replace(/_.*/, ''))];
    return Object.entries(translations).flatMap(([locale, text]): [string, unknown][] =>
      isSet(text) && text !== usual ? [[`${field} ${locale}`, text]] : [],
    );
  });
}

function essence(value: unknown, fields: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => essence(item, fields));
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([name, field]) => fields.includes(name) && isSet(field));
  return Object.fromEntries([...kept.map(([name, field]) => [name, essence(field, fields)]), ...translationsIn(value)]);
}

function byName<Named extends { name: string }>(commands: readonly Named[]): Named[] {
  return commands.toSorted((a, b) => a.name.localeCompare(b.name));
}

const signatureOf = ({ name, description }: { name: string; description: string }): string => `${name} ${description}`;

export interface Registration {
  readonly guildId: string | undefined;
  /** Only the process with the first shard changes anything. */
  readonly shards: Shards;
  /** Inside another bot, a game whose name the host uses is left out. Otherwise it stops the start. */
  readonly isGuest: boolean;
}

export interface Registered {
  /** Those that have their command. */
  readonly games: readonly Game[];
  /** The names that are or were Parlor's. */
  readonly own: readonly string[];
  /** The application's other commands, which are left as they are. */
  readonly others: readonly string[];
}

const isSlash = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.ChatInput;
const namesOf = (commands: readonly { name: string }[]): string[] => commands.map(({ name }) => name);

/**
 * Registers the commands everywhere, or in one server, unless Discord has them already. A command that is there is
 * Parlor's only if Parlor has given it that name and description, now or earlier.
 */
export async function registerCommands(
  { rest, application }: Client<true>,
  asked: readonly Game[],
  { documents, log }: Pick<TableContext, 'documents' | 'log'>,
  { guildId, shards, isGuest }: Registration,
): Promise<Registered> {
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const refused = (error: unknown): never => {
    const hint = guildId
      ? 'Invite the bot to the server that DISCORD_GUILD_ID names, or leave that empty.'
      : 'On the Installation page of the developer portal, both User Install and Guild Install must be on.';
    throw new OperatorError(`Discord did not take the commands (${reasonOf(error)}). ${hint}`);
  };
  // A host's application need not allow User Install, so there Discord's defaults for it apply.
  const where = guildId || isGuest ? undefined : EVERYWHERE;
  const definitionsOf = (games: readonly Game[]) =>
    createCommands(games).map((command) => {
      const { contexts = where?.contexts, integration_types: _, ...json } = command.definition(ENGLISH).toJSON();
      return { ...json, type: ApplicationCommandType.ChatInput, ...(!guildId && { ...where, contexts }) };
    });
  const all = definitionsOf(asked);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { query }).catch(refused)) as APIApplicationCommand[];
  const recorded = (await documents.read(REGISTERED, guildId ?? 'global')) ?? [];
  const known = [...recorded, ...all.map(signatureOf), ...RELEASED_COMMANDS];
  const current = registered.filter((each) => isSlash(each) && known.includes(signatureOf(each)));
  const foreign = registered.filter((each) => !current.includes(each));
  const isFree = (name: string): boolean => !namesOf(foreign.filter(isSlash)).includes(name);

  const games = asked.filter(({ name }) => isFree(name));
  const clash = foreign.find((each) => isSlash(each) && namesOf(asked).includes(each.name));
  if (clash && (!isGuest || games.length === 0)) {
    throw new OperatorError(
      `The game "${clash.name}" cannot be used: its name is taken by a command that Parlor did not register ` +
        `("${clash.description}"). Run other games, or delete that command with Discord's API: DELETE ${route}/${clash.id}`,
    );
  }
  const wanted = definitionsOf(games).filter(({ name }) => isFree(name));
  // Discord makes an Entry Point for an app with Activities, and refuses a list that leaves it out.
  const others = namesOf(foreign.filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint));
  const signatures = [...recorded, ...[...wanted, ...current].map(signatureOf)];
  const own = signatures.map((each) => each.replace(/ .*/s, '')).filter(isFree);
  if (shards.first > 0) return { games, own, others };

  const taken = namesOf(all).filter((name) => !isFree(name));
  if (others.length > 0) log.info({ others }, "Leaving alone the commands that are not Parlor's");
  if (taken.length > 0) log.warn({ taken }, 'Parlor goes without these commands, as another program has their names');
  // Those that are to go are recorded too, in case Discord refuses the change.
  if (signatures.some((each) => !recorded.includes(each))) {
    await documents.locked(REGISTERED, guildId ?? 'global', ({ save }) => save([...new Set(signatures)]));
  }
  const fields = [...FIELDS, ...Object.keys(where ?? {})];
  if (!isDeepStrictEqual(essence(byName(current), fields), essence(byName(wanted), fields))) {
    await rest.put(route, { body: [...wanted, ...foreign] }).catch(refused);
    log.info(
      { removed: namesOf(current).filter((name) => !namesOf(wanted).includes(name)) },
      'Registered the commands',
    );
  }
  return { games, own, others };
}
