import { SlashCommandBuilder } from '@discordjs/builders';
import { MOST_MARKS } from '../../games/cat/index.js';
import { styleOption } from '../options.js';

export const definition = new SlashCommandBuilder()
  .setName('cat')
  .setDescription('An endless runner: jump a cat over whatever is in its way')
  .addSubcommand((start) =>
    start.setName('start').setDescription('Start a run in this channel').addStringOption(styleOption()),
  )
  .addSubcommand((jump) =>
    jump
      .setName('jump')
      .setDescription('Run to a mark and jump')
      .addIntegerOption((mark) =>
        mark
          .setName('mark')
          .setDescription('The number of the mark to take off from')
          .setRequired(true)
          .setMinValue(1)
          .setMaxValue(MOST_MARKS),
      ),
  )
  .addSubcommand((reset) =>
    reset
      .setName('reset')
      .setDescription('Start again on a new course. The score so far counts')
      .addStringOption(styleOption()),
  )
  .addSubcommand((quit) => quit.setName('quit').setDescription('End your run. The score so far counts'))
  .addSubcommand((board) =>
    board.setName('board').setDescription('Show your run, or your latest score').addStringOption(styleOption()),
  )
  .addSubcommand((live) =>
    live.setName('live').setDescription('Get a private link to play in real time, in a browser'),
  );
