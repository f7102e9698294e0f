import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  Routes,
} from 'discord.js';
import type { Command } from '../commands/command.js';
import type { Services } from '../commands/game.js';
import { BUILT_IN_GAMES } from '../commands/load-games.js';
import { ENGLISH } from '../games/words.js';
import { OperatorError } from '../operator-error.js';
import { REGISTERED } from '../tables/registered.js';
import { reasonOf } from './discord-errors.js';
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
  /** Inside another bot, a name that the host uses stays the host's. */
  readonly isGuest: boolean;
}

/**
 * Registers the commands everywhere, or in one server, unless Discord has them already. Resolves to the names that are
 * or were Parlor's, and to those of the application's other commands, which are left as they are.
 */
export async function registerCommands(
  { rest, application }: Client<true>,
  commands: readonly Command[],
  { documents, log }: Services,
  { guildId, shards, isGuest }: Registration,
): Promise<{ own: string[]; others: string[] }> {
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
  const all = commands.map((command) => {
    const { contexts = where?.contexts, integration_types: _, ...json } = command.definition(ENGLISH).toJSON();
    return { ...json, type: ApplicationCommandType.ChatInput, ...(!guildId && { ...where, contexts }) };
  });
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { query }).catch(refused)) as APIApplicationCommand[];
  const recorded = await documents.read(REGISTERED, guildId ?? 'global');
  const known = [...(recorded ?? []), ...all.map(signatureOf)];
  // A release that kept no record registered /forget and every built-in game.
  const unrecorded = !recorded && registered.some(({ name }) => name === 'forget') ? BUILT_IN_GAMES : [];
  const names = isGuest ? [] : [...all.map(({ name }) => name), ...unrecorded];
  const isSlash = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.ChatInput;
  const current = registered.filter(
    (each) => isSlash(each) && (names.includes(each.name) || known.includes(signatureOf(each))),
  );
  const foreign = registered.filter((each) => !current.includes(each));
  const wanted = all.filter(({ name }) => !foreign.some((each) => isSlash(each) && each.name === name));
  // Discord makes an Entry Point for an app with Activities, and refuses a list that leaves it out.
  const others = foreign
    .filter(({ type }) => type !== ApplicationCommandType.PrimaryEntryPoint)
    .map(({ name }) => name);
  const own = [
    ...wanted.map(({ name }) => name),
    ...unrecorded,
    ...(recorded ?? []).map((each) => each.replace(/ .*/s, '')),
  ].filter((name) => !others.includes(name));
  if (shards.first > 0) return { own, others };

  if (others.length > 0)
    log[wanted.length < all.length ? 'warn' : 'info']({ others }, "Leaving alone the commands that are not Parlor's");
  // Those that are to go are recorded too, in case Discord refuses the change.
  const signatures = [...known, ...current.map(signatureOf)];
  if (signatures.some((each) => !recorded?.includes(each))) {
    await documents.locked(REGISTERED, guildId ?? 'global', ({ save }) => save([...new Set(signatures)]));
  }
  const fields = [...FIELDS, ...Object.keys(where ?? {})];
  if (!isDeepStrictEqual(essence(byName(current), fields), essence(byName(wanted), fields))) {
    await rest.put(route, { body: [...wanted, ...foreign] }).catch(refused);
    log.info(
      { removed: current.map(({ name }) => name).filter((name) => !wanted.some((each) => each.name === name)) },
      'Registered the commands',
    );
  }
  return { own, others };
}
