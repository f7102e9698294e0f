import { z } from 'zod';
import { BOT, type Channel, isUserInstall, type Player, permissionBits } from '../world.js';
import { text } from './components.js';
import { allDifferent, demand, parseBody } from './errors.js';
import { OPTION } from './option-types.js';
import { snowflake } from './snowflake.js';

const SLASH_COMMAND = 1;
const ENTRY_POINT = 4;

const localizations = z.record(z.string(), z.string()).nullish();
const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), 'must be lower case'),
  description: text(100),
  name_localizations: localizations,
  description_localizations: localizations,
};

export const choicesSchema = z
  .array(
    z.strictObject({
      name: text(100),
      value: z.union([z.string().min(1).max(100), z.number()]),
      name_localizations: localizations,
    }),
  )
  .max(25);
export type Choice = z.output<typeof choicesSchema>[number];

export interface Option {
  type: number;
  name: string;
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
  );

const optionsSchema: z.ZodType<Option[] | undefined> = z
  .array(optionSchema)
  .max(25)
  .refine((options) => allDifferent(options.map((option) => option.name)), 'option names must be unique')
  .refine((options) => options.every(isBranch) || !options.some(isBranch), 'subcommands cannot sit beside options')
  .refine(
    (options) => options.every((option, at) => !option.required || at === 0 || options[at - 1]?.required),
    'required options come first',
  )
  .transform((options) => (options.length ? options : undefined));

function characters({ name, description, choices = [], options = [] }: Option): number {
  const own = name + description + choices.map((choice) => choice.name + choice.value).join('');
  return options.reduce((sum, option) => sum + characters(option), own.length);
}

const commandSchema = z
  .strictObject({
    ...named,
    id: z.string().optional(),
    application_id: z.string().optional(),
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
  })
  .refine((command) => characters(command) <= 8000, 'a command holds at most 8000 characters');

const commandsSchema = z
  .array(commandSchema)
  .max(100)
  .refine((commands) => allDifferent(commands.map(({ type, name }) => type + name)), 'command names must be unique');

export type Command = z.output<typeof commandSchema> & { id: string; guild_id?: string };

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

  replace(body: unknown, serverId?: string): Command[] {
    const old = this.list(serverId);
    const commands = parseBody(commandsSchema, body).map((command) => ({
      ...command,
      ...(serverId && { guild_id: serverId, contexts: null, integration_types: [0 as const] }),
      id: old.find(({ name }) => name === command.name)?.id ?? snowflake(Date.now()),
      application_id: BOT.id,
      version: snowflake(Date.now()),
    }));
    const hasEntryPoint = (list: Command[]): boolean => list.some(({ type }) => type === ENTRY_POINT);
    demand(!hasEntryPoint(old) || hasEntryPoint(commands), 'the Entry Point command was left out', 50240);
    this.#byServer.set(serverId, commands);
    return commands;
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
}
