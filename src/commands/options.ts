import {
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { words } from '../games/common-words.js';
import { oneOf, STYLES, type Style } from '../games/table.js';
import type { Language, Phrase } from '../games/words.js';
import type { Options } from './call.js';

export type Subcommand = SlashCommandSubcommandBuilder;

export function slashCommand(
  name: string,
  description: string,
  subcommands: readonly Subcommand[] = [],
): SlashCommandBuilder {
  const command = new SlashCommandBuilder().setName(name).setDescription(description);
  for (const each of subcommands) command.addSubcommand(each);
  return command;
}

export function subcommand(name: string, description: string): Subcommand {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

export function stringOption(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName(name).setDescription(description);
}

/** A required string option with autocomplete. */
export function suggestedOption(name: string, description: string): SlashCommandStringOption {
  return stringOption(name, description).setRequired(true).setAutocomplete(true);
}

export function integerOption(
  name: string,
  description: string,
  least: number,
  most: number,
): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(least).setMaxValue(most);
}

/** A string option whose choices are shown as `nameOf` names them. */
export function choiceOption<Value extends string>(
  name: string,
  description: string,
  values: readonly Value[],
  nameOf: (value: Value) => string,
): SlashCommandStringOption {
  return stringOption(name, description).addChoices(values.map((value) => ({ name: nameOf(value), value })));
}

/** Choices whose values are the keys of some phrases. */
export function namedChoices(names: Readonly<Record<string, Phrase>>, t: Language): { name: string; value: string }[] {
  return Object.entries(names).map(([value, name]) => ({ name: t(name), value }));
}

export function styleOption(t: Language): SlashCommandStringOption {
  return choiceOption('style', t(words.styleOption), STYLES, (style) => t(words.style[style]));
}

export function askedStyle(options: Pick<Options, 'getString'>): Style | undefined {
  return oneOf(STYLES, options.getString('style'));
}
