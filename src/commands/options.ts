import { SlashCommandStringOption } from '@discordjs/builders';
import { STYLES, type Style } from '../tables/table.js';
import type { Options } from './call.js';

/** A string option whose choices are named as they are typed. */
export function choiceOption(name: string, description: string, values: readonly string[]): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .addChoices(values.map((value) => ({ name: value, value })));
}

/** The value as a member of the list, if it is one. */
export function oneOf<Value extends string>(values: readonly Value[], value: unknown): Value | undefined {
  return values.find((candidate) => candidate === value);
}

export function styleOption(): SlashCommandStringOption {
  return choiceOption('style', 'Show the board as a picture or as text', STYLES);
}

export function askedStyle(options: Options): Style | undefined {
  return oneOf(STYLES, options.getString('style'));
}
