import { z } from 'zod';
import { BOT, type Channel, isUserInstall, type Player, permissionBits } from '../world.js';
import { text } from './components.js';
import { allDifferent, demand, parseBody } from './errors.js';
import { dropRepeats, localizationsOf, longestText, namesStayApart, type Translated } from './localizations.js';
import { OPTION } from './option-types.js';
import { snowflake } from './snowflake.js';

const SLASH_COMMAND = 1;
const USER_MENU = 2;
const MESSAGE_MENU = 3;
const ENTRY_POINT = 4;
const MOST_OF_TYPE = { [SLASH_COMMAND]: 100, [USER_MENU]: 15, [MESSAGE_MENU]: 15, [ENTRY_POINT]: 1 };

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'must be lower case');
const named = {
  name: slashName,
  description: text(100),
  name_localizations: localizationsOf(slashName),
  description_localizations: localizationsOf(text(100)),
};

export const choicesSchema = z
  .array(
    z
      .strictObject({
        name: text(100),
        value: z.union([z.string().min(1).max(100), z.number()]),
        name_localizations: localizationsOf(text(100)),
      })
      .transform(dropRepeats),
  )
  .max(25);
export type Choice = z.output<typeof choicesSchema>[number];

export interface Option extends Translated {
  type: number;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  options?: Option[];
}

export function choicesFit(type: number, choices: Choice[]): boolean {
  return choices.every(({ value }) => {
    if (type === OPTION.string) return typeof value === 'string';
    return type === OPTION.integer ? Number.isInteger(value) : type === OPTION.number && typeof value === 'number';
  });
}

export function isBranch(option: Option): boolean {
  return option.type <= OPTION.group;
}

const optionSchema: z.ZodType<Option> = z
  .strictObject({
    ...named,
    type: z.literal(Object.values(OPTION)),
    // Discord leaves out what is false or empty when it hands a command back.
    required: z
      .boolean()
      .transform((value) => value || undefined)
      .optional(),
    autocomplete: z.boolean().optional(),
    choices: choicesSchema.optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    options: z.lazy(() => optionsSchema).optional(),
  })
  .refine((option) => !(option.autocomplete && option.choices?.length), 'choices cannot go with autocomplete')
  .refine((option) => choicesFit(option.type, option.choices ?? []), "choices must have the option's type")
  .refine(
    ({ type, options = [] }) =>
      options.every((inner) =>
        type === OPTION.group ? inner.type === OPTION.subcommand : type === OPTION.subcommand && !isBranch(inner),
      ),
    'a group holds subcommands, a subcommand holds options, and an option holds nothing',
  )
  .transform(dropRepeats);

const optionsSchema: z.ZodType<Option[] | undefined> = z
  .array(optionSchema)
  .max(25)
  .refine((options) => allDifferent(options.map((option) => option.name)), 'option names must be unique')
  .refine(namesStayApart, 'translated option names must be unique')
  .refine((options) => options.every(isBranch) || !options.some(isBranch), 'subcommands cannot sit beside options')
  .refine(
    (options) => options.every((option, at) => !option.required || at === 0 || options[at - 1]?.required),
    'required options come first',
  )
  .transform((options) => (options.length ? options : undefined));

function characters(option: Option): number {
  const { choices = [], options = [] } = option;
  const inner = [
    ...choices.map((choice) => longestText(choice) + String(choice.value).length),
    ...options.map(characters),
  ];
  return inner.reduce((sum, count) => sum + count, longestText(option));
}

const slashSchema = z.strictObject({
  ...named,
  id: z.string().optional(),
  application_id: z.string().optional(),
  guild_id: z.string().optional(),
  version: z.string().optional(),
  type: z.literal([SLASH_COMMAND, ENTRY_POINT]).default(SLASH_COMMAND),
  handler: z.literal([1, 2]).optional(),
  options: optionsSchema.optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
  dm_permission: z.boolean().default(true),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullable()
    .default(null),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .default([0]),
  nsfw: z.boolean().default(false),
});

const menuSchema = slashSchema.omit({ handler: true, options: true }).extend({
  type: z.literal([USER_MENU, MESSAGE_MENU]),
  name: text(32),
  name_localizations: localizationsOf(text(32)),
  description: z.literal('').default(''),
});

const commandSchema = z
  .discriminatedUnion('type', [slashSchema, menuSchema])
  .refine((command) => characters(command) <= 8000, 'a command holds at most 8000 characters')
  .transform(dropRepeats);

type Definition = z.output<typeof commandSchema>;
export type Command = Definition & { id: string };

/** A name may be used once for each type of command. */
function keyOf({ type, name }: Definition): string {
  return `${type} ${name}`;
}

function registered(command: Definition, old: Command[], serverId: string | undefined): Command {
  const same = old.find(({ id }) => id === command.id) ?? old.find((other) => keyOf(other) === keyOf(command));
  return {
    ...command,
    ...(serverId && { contexts: null, integration_types: [0] }),
    id: same?.id ?? snowflake(Date.now()),
    application_id: BOT.id,
    guild_id: serverId,
    version: snowflake(Date.now()),
  };
}

/** Discord's number for the kind of place where a command is used. */
export function contextOf(channel: Channel): 0 | 1 | 2 {
  if (channel.server) return 0;
  return channel.kind === 'dm' ? 1 : 2;
}

/** The registered commands: the global ones, and each server's own. */
export class Commands {
  readonly #byServer = new Map<string | undefined, Command[]>();

  list(serverId?: string): Command[] {
    return this.#byServer.get(serverId) ?? [];
  }

  /** Adds one command, or overwrites that of the same name and type. */
  create(body: unknown, serverId?: string): Command {
    const old = this.list(serverId);
    const command = registered(parseBody(commandSchema, body), old, serverId);
    this.#keep([...old.filter(({ id }) => id !== command.id), command], serverId);
    return command;
  }

  replace(body: unknown, serverId?: string): Command[] {
    const old = this.list(serverId);
    const commands = parseBody(z.array(commandSchema), body).map((command) => registered(command, old, serverId));
    const hasEntryPoint = (list: Command[]): boolean => list.some(({ type }) => type === ENTRY_POINT);
    demand(!hasEntryPoint(old) || hasEntryPoint(commands), 'the Entry Point command was left out', 50240);
    this.#keep(commands, serverId);
    return commands;
  }

  /** The command that the App Launcher runs. */
  entryPoint(): { id: string; name: string; type: number; handler?: number } | undefined {
    return this.list().find(({ type }) => type === ENTRY_POINT);
  }

  /** What Discord's picker shows to this player in this channel. */
  offered(player: Player, channel: Channel): Command[] {
    const own = channel.server?.hasBot ? this.list(channel.server.id) : [];
    return [...own, ...this.list()].filter((command) => {
      const needed = BigInt(command.default_member_permissions ?? 0);
      const permitted =
        command.default_member_permissions !== '0' && (permissionBits(player.permissions) & needed) === needed;
      return (
        command.type === SLASH_COMMAND &&
        (permitted || !channel.server) &&
        (command.contexts ?? [0, 1, 2]).includes(contextOf(channel)) &&
        (command.integration_types.includes(1) || !isUserInstall(channel))
      );
    });
  }

  #keep(commands: Command[], serverId: string | undefined): void {
    demand(allDifferent(commands.map(keyOf)), 'command names must be unique');
    for (const [type, most] of Object.entries(MOST_OF_TYPE)) {
      const count = commands.filter((command) => command.type === Number(type)).length;
      demand(count <= most, `body: at most ${most} commands may have type ${type}`);
    }
    this.#byServer.set(serverId, commands);
  }
}
