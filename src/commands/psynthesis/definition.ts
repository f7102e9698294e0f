import {
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  type SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { type Color, MAX_REVOLUTIONS, MAX_SIZE, type Match } from '../../games/psynthesis/index.js';
import { duelSubcommands, subcommand } from '../duel/definition.js';
import type { DuelGame } from '../duel/game.js';
import { DEFAULTS } from './game.js';

const LONGEST_MOVE = 1000;
/** No passive supply holds more. */
const MOST_OF_A_SIZE = MAX_SIZE + 1;

function wholeNumber(name: string, description: string, least: number, most: number): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(least).setMaxValue(most);
}

function suggested(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setRequired(true)
    .setAutocomplete(true)
    .setMaxLength(LONGEST_MOVE);
}

function addSettings(start: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  return start
    .addIntegerOption(
      wholeNumber('size', `The board's radius, and a full-grown tree's size (default ${DEFAULTS.size})`, 1, MAX_SIZE),
    )
    .addIntegerOption(
      wholeNumber(
        'revolutions',
        `The game's length: six rounds each (default ${DEFAULTS.revolutions})`,
        1,
        MAX_REVOLUTIONS,
      ),
    );
}

export function definitionOf(game: DuelGame<Match, Color>): SlashCommandBuilder {
  const definition = new SlashCommandBuilder()
    .setName('psynthesis')
    .setDescription('PSynthesisPP: grow trees in the sun, and harvest them');
  const subcommands = [
    ...duelSubcommands(game, addSettings),
    subcommand('move', "Play a phase's whole move, or a whole turn").addStringOption(
      suggested('move', 'Activate; plant; grow, as in 1+0; a1-b2; c3'),
    ),
    subcommand('prepare', 'Place a starting tree').addStringOption(
      suggested('cell', 'An empty cell of the outer ring'),
    ),
    subcommand('activate', 'Buy pieces from your passive supply')
      .addIntegerOption(
        wholeNumber('size', 'Their size: 0 is a seed', 0, MAX_SIZE).setRequired(true).setAutocomplete(true),
      )
      .addIntegerOption(wholeNumber('count', 'How many (default 1)', 1, MOST_OF_A_SIZE)),
    subcommand('plant', 'Plant an active seed')
      .addStringOption(suggested('from', 'One of your trees'))
      .addStringOption(suggested('to', 'An empty cell, as far away as that tree is tall')),
    subcommand('grow', 'Grow a piece, or harvest a full-grown tree').addStringOption(
      suggested('cell', 'Where it stands'),
    ),
    subcommand('done', 'End your turn'),
    subcommand('undo', 'Take back the last action of your turn'),
  ];
  for (const each of subcommands) definition.addSubcommand(each);
  return definition;
}
