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

const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

/** Discord adds ids and versions to what it was sent, and leaves out defaults, so only these are compared. */
const FIELDS = [
  ...['type', 'name', 'description', 'value', 'options', 'choices', 'required', 'autocomplete'],
  ...['min_value', 'max_value', 'min_length', 'max_length', 'default_member_permissions'],
];

function isSet(field: unknown): boolean {
  return Array.isArray(field) ? field.length > 0 : field !== undefined && field !== null && field !== false;
}

function essence(value: unknown, fields: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => essence(item, fields));
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([name, field]) => fields.includes(name) && isSet(field));
  return Object.fromEntries(kept.map(([name, field]) => [name, essence(field, fields)]));
}

function byName<Named extends { name: string }>(commands: readonly Named[]): Named[] {
  return commands.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Discord makes one for an app with Activities, and refuses a list that leaves it out. */
function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Registers the commands everywhere, or in one server, unless Discord has them already. True if they had changed. */
export async function registerCommands(
  { rest, application }: Client<true>,
  commands: readonly Command[],
  guildId: string | undefined,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const wanted = commands.map(({ definition }) => {
    const {
      contexts = EVERYWHERE.contexts,
      integration_types = EVERYWHERE.integration_types,
      ...json
    } = definition.toJSON();
    return { ...json, type: ApplicationCommandType.ChatInput, ...(guildId ? {} : { contexts, integration_types }) };
  });
  const registered = (await rest.get(route)) as APIApplicationCommand[];
  const current = registered.filter((command) => !isEntryPoint(command));
  const fields = guildId ? FIELDS : [...FIELDS, ...Object.keys(EVERYWHERE)];
  if (isDeepStrictEqual(essence(byName(current), fields), essence(byName(wanted), fields))) return false;
  await rest.put(route, { body: [...wanted, ...registered.filter(isEntryPoint)] });
  return true;
}
