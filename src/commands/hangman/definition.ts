import { type SlashCommandBuilder, SlashCommandIntegerOption } from '@discordjs/builders';
import { DEFAULT_LIVES, MOST_LIVES } from '../../games/hangman/game.js';
import { MOST_WORDS } from '../../games/hangman/secrets.js';
import { DEFAULT_WORDS, MOST_ROUNDS } from '../../games/hangman/start-options.js';
import { words } from '../../games/hangman/words.js';
import {
  integerOption,
  type Language,
  namedChoices,
  slashCommand,
  stringOption,
  styleOption,
  subcommand,
  suggestedOption,
} from '../../kit.js';

const { command } = words;

export function definition(t: Language): SlashCommandBuilder {
  const word = new SlashCommandIntegerOption().setName('word').setDescription(t(command.word)).setAutocomplete(true);
  return slashCommand('hangman', t(command.description), [
    subcommand('start', t(command.start))
      .addIntegerOption(integerOption('words', t(command.words, { count: DEFAULT_WORDS }), 1, MOST_WORDS))
      .addStringOption(stringOption('theme', t(command.theme)).addChoices(namedChoices(words.theme, t)))
      .addIntegerOption(integerOption('lives', t(command.lives, { lives: DEFAULT_LIVES }), 1, MOST_LIVES))
      .addStringOption(
        stringOption('players', t(command.players)).addChoices(
          namedChoices({ anyone: command.anyone, me: command.me }, t),
        ),
      )
      .addBooleanOption((custom) => custom.setName('custom').setDescription(t(command.custom)))
      .addStringOption(styleOption(t))
      .addStringOption(stringOption('list', t(command.list)).setAutocomplete(true))
      .addStringOption(stringOption('language', t(command.language)).setAutocomplete(true))
      .addIntegerOption(integerOption('rounds', t(command.rounds), 1, MOST_ROUNDS)),
    subcommand('guess', t(command.guess))
      .addStringOption(suggestedOption('letter', t(command.letter)))
      .addIntegerOption(word),
    subcommand('solve', t(command.solve))
      .addStringOption(stringOption('answer', t(command.answer)).setRequired(true))
      .addIntegerOption(word),
    subcommand('daily', t(command.daily)).addStringOption(styleOption(t)),
    subcommand('board', t(command.board)).addStringOption(styleOption(t)),
    subcommand('stop', t(command.stop)),
  ]);
}
