import { SlashCommandBuilder, SlashCommandStringOption } from '@discordjs/builders';
import { VARIANTS } from '../../games/felli/index.js';
import { duelSubcommands, subcommand } from '../duel/definition.js';
import { choiceOption, styleOption } from '../options.js';
import { FIRST_CHOICES, felli } from './game.js';

function pointOption(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(description)
    .setRequired(true)
    .setAutocomplete(true);
}

const subcommands = [
  ...duelSubcommands(felli, (start) => {
    const first =
      start.name === 'hotseat' ? 'Who starts: "me" is player 1 (the default)' : 'Who starts (default random)';
    return start
      .addStringOption(choiceOption('first', first, [...FIRST_CHOICES, 'random']))
      .addStringOption(
        choiceOption('variant', 'Captures are optional in simple (the default), compulsory in forced', VARIANTS),
      );
  }),
  subcommand('move', 'Move one of your pieces')
    .addStringOption(pointOption('from', 'Where the piece stands, such as b2'))
    .addStringOption(pointOption('to', 'Where it lands, such as c3. For a chain, each landing point')),
  subcommand('review', 'Step through your last game, and see where it turned'),
  subcommand('daily', "Play today's puzzle, in private").addStringOption(styleOption()),
];

export const definition = new SlashCommandBuilder()
  .setName('felli')
  .setDescription('A capture game from Morocco, for two');
for (const each of subcommands) definition.addSubcommand(each);
