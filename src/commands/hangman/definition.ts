import { SlashCommandBuilder, SlashCommandIntegerOption } from '@discordjs/builders';
import { DEFAULT_LIVES, MOST_LIVES } from '../../games/hangman/game.js';
import { MOST_WORDS } from '../../games/hangman/secrets.js';
import { THEME_NAMES, THEMES } from '../../games/hangman/themes.js';
import { choiceOption, styleOption } from '../options.js';

export const DEFAULT_WORDS = 2;

function countOption(name: string, description: string, most: number): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(1).setMaxValue(most);
}

function wordOption(): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption()
    .setName('word')
    .setDescription("The word's number, needed while several are open")
    .setAutocomplete(true);
}

export const definition = new SlashCommandBuilder()
  .setName('hangman')
  .setDescription('Hangman on several words at once, for the whole channel')
  .addSubcommand((start) =>
    start
      .setName('start')
      .setDescription('Start a game in this channel')
      .addIntegerOption(countOption('words', `How many words (default ${DEFAULT_WORDS})`, MOST_WORDS))
      .addStringOption((theme) =>
        theme
          .setName('theme')
          .setDescription('What the words are about (default: a surprise)')
          .addChoices(THEME_NAMES.map((value) => ({ name: THEMES[value].title, value }))),
      )
      .addIntegerOption(countOption('lives', `Lives for each word (default ${DEFAULT_LIVES})`, MOST_LIVES))
      .addStringOption(choiceOption('players', 'Who may guess (default anyone)', ['anyone', 'me']))
      .addBooleanOption((custom) => custom.setName('custom').setDescription('Type your own secret words in a form'))
      .addStringOption(styleOption()),
  )
  .addSubcommand((guess) =>
    guess
      .setName('guess')
      .setDescription('Guess one letter')
      .addStringOption((letter) =>
        letter.setName('letter').setDescription('A letter, in any alphabet').setRequired(true).setAutocomplete(true),
      )
      .addIntegerOption(wordOption()),
  )
  .addSubcommand((solve) =>
    solve
      .setName('solve')
      .setDescription('Try a whole word. A wrong try costs that word one life')
      .addStringOption((answer) => answer.setName('answer').setDescription('The word or phrase').setRequired(true))
      .addIntegerOption(wordOption()),
  )
  .addSubcommand((daily) =>
    daily.setName('daily').setDescription("Play today's words, in private").addStringOption(styleOption()),
  )
  .addSubcommand((board) =>
    board.setName('board').setDescription("Show this channel's game again").addStringOption(styleOption()),
  )
  .addSubcommand((stop) => stop.setName('stop').setDescription("End this channel's game and reveal its words"));
