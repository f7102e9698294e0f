import { words } from '../../games/felli/words.js';
import {
  type Language,
  namedChoices,
  type Subcommand,
  stringOption,
  styleOption,
  subcommand,
  suggestedOption,
} from '../../kit.js';

const { command } = words;

export function addOptions(start: Subcommand, t: Language): Subcommand {
  const first = stringOption('first', t(start.name === 'hotseat' ? command.firstInHotseat : command.first));
  return start
    .addStringOption(first.addChoices(namedChoices(command.firstChoice, t)))
    .addStringOption(stringOption('variant', t(command.variant)).addChoices(namedChoices(command.variantChoice, t)));
}

export function subcommands(t: Language): Subcommand[] {
  return [
    subcommand('move', t(command.move))
      .addStringOption(suggestedOption('from', t(command.from)))
      .addStringOption(suggestedOption('to', t(command.to)).setRequired(false)),
    subcommand('review', t(command.review)),
    subcommand('daily', t(command.daily)).addStringOption(styleOption(t)),
  ];
}
