import type { SlashCommandStringOption } from '@discordjs/builders';
import { MAX_REVOLUTIONS, MAX_SIZE } from '../../games/psynthesis/index.js';
import { MOST_OF_A_SIZE } from '../../games/psynthesis/player-move.js';
import { words } from '../../games/psynthesis/words.js';
import { integerOption, type Language, type Subcommand, subcommand, suggestedOption } from '../../kit.js';

const LONGEST_MOVE = 1000;

export const DEFAULTS = { size: 3, revolutions: 3, level: 'medium' } as const;

const suggested = (name: string, description: string): SlashCommandStringOption =>
  suggestedOption(name, description).setMaxLength(LONGEST_MOVE);

export function addOptions(start: Subcommand, t: Language): Subcommand {
  const { size, revolutions } = DEFAULTS;
  return start
    .addIntegerOption(integerOption('size', t(words.command.size, { size }), 1, MAX_SIZE))
    .addIntegerOption(integerOption('revolutions', t(words.command.revolutions, { revolutions }), 1, MAX_REVOLUTIONS));
}

export function subcommands(t: Language): Subcommand[] {
  return [
    subcommand('move', t(words.command.move)).addStringOption(suggested('move', t(words.command.moveText))),
    subcommand('prepare', t(words.command.prepare)).addStringOption(suggested('cell', t(words.command.prepareCell))),
    subcommand('activate', t(words.command.activate))
      .addIntegerOption(
        integerOption('size', t(words.command.activateSize), 0, MAX_SIZE).setRequired(true).setAutocomplete(true),
      )
      .addIntegerOption(integerOption('count', t(words.command.activateCount), 1, MOST_OF_A_SIZE)),
    subcommand('plant', t(words.command.plant))
      .addStringOption(suggested('from', t(words.command.plantFrom)))
      .addStringOption(suggested('to', t(words.command.plantTo))),
    subcommand('grow', t(words.command.grow)).addStringOption(suggested('cell', t(words.command.growCell))),
    subcommand('done', t(words.command.done)),
    subcommand('undo', t(words.command.undo)),
    subcommand('review', t(words.command.review)),
  ];
}
