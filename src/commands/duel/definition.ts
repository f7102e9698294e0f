import { SlashCommandStringOption, SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { AGREEMENT } from '../../render/duel/words.js';
import { choiceOption, styleOption } from '../options.js';
import type { DuelGame } from './game.js';
import { CLOCKS, HOTSEAT_NAMES, NAME_LENGTH } from './setup.js';

type Subcommand = SlashCommandSubcommandBuilder;

export function subcommand(name: string, description: string): Subcommand {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

function nameOption(name: string, index: number): SlashCommandStringOption {
  return new SlashCommandStringOption()
    .setName(name)
    .setDescription(`The name of player ${index + 1}`)
    .setMinLength(NAME_LENGTH.least)
    .setMaxLength(NAME_LENGTH.most);
}

/** The subcommands of the life cycle. `addSettings` adds the game's own options to each of the three that start a game. */
export function duelSubcommands<State, Side extends string>(
  { kind: { rules }, look, computer }: DuelGame<State, Side>,
  addSettings: (start: Subcommand) => Subcommand,
): Subcommand[] {
  const color = (description: string): SlashCommandStringOption =>
    choiceOption('color', description, [...rules.sides, 'random']);
  const challenge = subcommand('challenge', 'Challenge a friend, or anyone in the channel')
    .addUserOption((opponent) => opponent.setName('opponent').setDescription('Whom to challenge (default: anyone)'))
    .addStringOption(color('Your colour (default random)'));
  const solo = subcommand('solo', 'Play against the computer')
    .addStringOption(choiceOption('level', `How well it plays (default ${computer.defaultLevel})`, computer.levels))
    .addStringOption(color('Your colour (default random)'));
  const hotseat = subcommand('hotseat', 'Two players take turns on your account');
  for (const option of HOTSEAT_NAMES.map(nameOption)) hotseat.addStringOption(option);
  hotseat.addStringOption(color(`The colour of player 1 (default ${rules.sides[0]})`));
  const agreement = AGREEMENT[rules.noWinner];
  return [
    addSettings(challenge).addStringOption(
      choiceOption('clock', 'Time for each turn (default 1d)', [...CLOCKS.keys()]),
    ),
    addSettings(solo),
    addSettings(hotseat),
    subcommand('board', 'Show your game again, or watch one'),
  ]
    .map((showing) => showing.addStringOption(styleOption()))
    .concat(
      subcommand('hint', 'Get private advice in a solo or hot-seat game. It then no longer counts'),
      subcommand(look.givingUp, 'Give up your game'),
      subcommand(agreement.command, agreement.description),
      subcommand('claim', 'Claim the win when your opponent has run out of time'),
      subcommand('export', 'Get the record of your game, or of your last one'),
    );
}
