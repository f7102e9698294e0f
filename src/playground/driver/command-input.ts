import { type Command, isBranch, type Option } from '../discord/commands.js';
import { OPTION } from '../discord/option-types.js';
import type { PlayerFile, PlayerFiles } from '../discord/player-files.js';
import { memberJson, userJson } from '../discord/wire.js';
import type { Channel, Player } from '../world.js';
import { allow } from './input-error.js';

type Value = string | number | boolean | Player | PlayerFile;
export type Values = Record<string, Value | undefined>;

/** A command that can be run, such as `hangman start`. */
export interface Usage {
  id: string;
  name: string;
  description: string;
  options: Option[];
}

export function usagesOf(commands: Command[]): Usage[] {
  const expand = (id: string, name: string, { description, options = [] }: Option): Usage[] =>
    options.some(isBranch)
      ? options.flatMap((branch) => expand(id, `${name} ${branch.name}`, branch))
      : [{ id, name, description, options }];
  return commands.flatMap((command) => expand(command.id, command.name, command));
}

function entriesOf(values: Values): [string, Value][] {
  return Object.entries(values).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

function typeOf(value: Value): number {
  if (typeof value === 'number') return Number.isInteger(value) ? OPTION.integer : OPTION.number;
  if (typeof value === 'string') return OPTION.string;
  if (typeof value === 'boolean') return OPTION.boolean;
  return 'bytes' in value ? OPTION.file : OPTION.user;
}

/** A usage that fits whatever was given, as if an older release had registered it. */
export function improvisedUsage(name: string, values: Values): Usage {
  const options = entriesOf(values).map(([option, value]) => ({ name: option, description: '', type: typeOf(value) }));
  return { id: '1', name, description: '', options };
}

const TYPE_NAMES: Record<number, string> = {
  3: 'text',
  4: 'a whole number',
  5: 'True or False',
  6: 'a user',
  10: 'a number',
  11: 'a file',
};

function checkValue(option: Option, value: Value): void {
  const {
    name,
    type,
    choices,
    min_value = -Infinity,
    max_value = Infinity,
    min_length = 1,
    max_length = 6000,
  } = option;
  const fits = typeOf(value) === type || (type === OPTION.number && typeof value === 'number');
  allow(fits, `${name} must be ${TYPE_NAMES[type]}.`);
  const isOffered = !choices?.length || choices.some((choice) => choice.value === value);
  allow(isOffered, `${name} must be one of: ${choices?.map((choice) => choice.value).join(', ')}.`);
  if (typeof value === 'number') {
    allow(value >= min_value, `${name} must be at least ${min_value}.`);
    allow(value <= max_value, `${name} must be at most ${max_value}.`);
  }
  if (typeof value === 'string') {
    allow(value.length >= min_length, `${name} is too short: the least is ${min_length}.`);
    allow(value.length <= max_length, `${name} is too long: the most is ${max_length}.`);
  }
}

/** The `data` of a command, or with `focused` of a request for its autocomplete, which may be incomplete. */
export function commandData(
  usage: Usage,
  values: Values,
  { channel, files }: { channel: Channel; files: PlayerFiles },
  focused?: string,
): object {
  const entries = entriesOf(values);
  const players: Player[] = [];
  const attachments: { id: string }[] = [];

  function idOf(value: Player | PlayerFile): string | undefined {
    if ('bytes' in value) return attachments[attachments.push(files.attach(value)) - 1]?.id;
    players.push(value);
    return value.id;
  }

  let options: object[] = entries.map(([name, value]) => {
    const option = usage.options.find((candidate) => candidate.name === name);
    allow(option, `/${usage.name} has no option ${name}.`);
    if (name === focused) return { name, type: option.type, value: String(value), focused: true };
    checkValue(option, value);
    return { name, type: option.type, value: typeof value === 'object' ? idOf(value) : value };
  });
  const missing = usage.options.find((option) => option.required && values[option.name] === undefined);
  allow(focused || !missing, `/${usage.name} needs ${missing?.name}.`);
  const [name, ...branches] = usage.name.split(' ');
  for (const [depth, branch] of branches.reverse().entries()) {
    options = [{ name: branch, type: depth === 0 ? OPTION.subcommand : OPTION.group, options }];
  }
  const resolved = {
    ...(players.length > 0 && { users: byId(players, userJson), members: channel.server && byId(players, memberJson) }),
    ...(attachments.length > 0 && { attachments: byId(attachments, (attachment) => attachment) }),
  };
  return { id: usage.id, type: 1, name, options, resolved: Object.keys(resolved).length > 0 ? resolved : undefined };
}

function byId<Item extends { id: string }>(items: Item[], json: (item: Item) => object): object {
  return Object.fromEntries(items.map((item) => [item.id, json(item)]));
}
