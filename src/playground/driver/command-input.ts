import { type Command, isBranch, type Option } from '../discord/commands.js';
import { OPTION } from '../discord/option-types.js';
import { memberJson, userJson } from '../discord/wire.js';
import type { Channel, Player } from '../world.js';
import { allow } from './input-error.js';

export type Value = string | number | boolean | Player;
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
  return typeof value === 'boolean' ? OPTION.boolean : OPTION.user;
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
export function commandData(usage: Usage, values: Values, channel: Channel, focused?: string): object {
  const entries = entriesOf(values);
  let options: object[] = entries.map(([name, value]) => {
    const option = usage.options.find((candidate) => candidate.name === name);
    allow(option, `/${usage.name} has no option ${name}.`);
    if (name === focused) return { name, type: option.type, value: String(value), focused: true };
    checkValue(option, value);
    return { name, type: option.type, value: typeof value === 'object' ? value.id : value };
  });
  const missing = usage.options.find((option) => option.required && values[option.name] === undefined);
  allow(focused || !missing, `/${usage.name} needs ${missing?.name}.`);
  const [name, ...branches] = usage.name.split(' ');
  for (const [depth, branch] of branches.reverse().entries()) {
    options = [{ name: branch, type: depth === 0 ? OPTION.subcommand : OPTION.group, options }];
  }
  const players = entries.flatMap(([, value]) => (typeof value === 'object' ? value : []));
  return { id: usage.id, type: 1, name, options, resolved: players.length ? resolved(players, channel) : undefined };
}

function resolved(players: Player[], channel: Channel): object {
  const byId = (json: (player: Player) => object): object => Object.fromEntries(players.map((it) => [it.id, json(it)]));
  return { users: byId(userJson), members: channel.server && byId(memberJson) };
}
