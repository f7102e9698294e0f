import { SlashCommandBuilder } from '@discordjs/builders';
import { DAY } from '../clock.js';
import { refuse } from '../games/refusal.js';
import { button, buttonRows, controlId } from '../render/controls.js';
import { ACCENT, type Message } from '../render/message.js';
import { IDLE_LIMIT, RETENTION } from '../tables/table.js';
import type { ActionCall, Sayable } from './call.js';
import type { Action, Command, GameGuide, Handled } from './command.js';

const EXTRAS = [
  '`/hangman daily`, `/felli daily`: a puzzle a day, with a streak',
  '`/stats`, `/leaderboard`: how you and the others stand',
  "`/tables`: this channel's games",
  '`/settings`: switches for admins',
];

const DAILIES = [
  button(controlId('hangman', 'daily-open'), 'Daily hangman', 'good'),
  button(controlId('felli', 'daily-open'), 'Daily Felli', 'good'),
];

const PRIVACY =
  'Parlor keeps your user id, your results, and your games with what you typed in them. ' +
  'It keeps your name only while a game runs, and cannot read the chat. ' +
  `Idle games close after ${IDLE_LIMIT / DAY} days, and finished ones are erased after ${RETENTION / DAY}. ` +
  'Results stay until you use `/forget`, which erases your data here.';

const NO_SUCH_GAME = refuse('no-such-game', 'The bot has no such game. `/help` lists them.');

function frontDoor(games: readonly GameGuide[]): Message {
  const embed = {
    title: 'Parlor',
    color: ACCENT.playing,
    description: games.map(({ name, title, pitch }) => `**${title}** (\`/${name}\`)\n${pitch}`).join('\n\n'),
    fields: [
      { name: 'More', value: EXTRAS.join('\n') },
      { name: 'Your data', value: PRIVACY },
    ],
  };
  const buttons = games.flatMap(({ name, title }) => [
    button(controlId('help', 'play', name), `Play ${title}`, 'primary'),
    button(controlId('help', 'rules', name), 'Rules'),
  ]);
  return { embeds: [embed], rows: buttonRows([...buttons, ...DAILIES], 2) };
}

function rulesPage(game: GameGuide): Sayable {
  const rules = game.rules();
  const rows = buttonRows([
    button(controlId('help', 'play', game.name), `Play ${game.title}`, 'primary'),
    button(controlId('help', 'home'), 'All games'),
  ]);
  if (typeof rules === 'string') return { content: rules, rows };
  return 'message' in rules
    ? { ...rules, message: (picture) => ({ ...rules.message(picture), rows }) }
    : { ...rules, rows };
}

export function helpCommand(games: readonly GameGuide[]): Command {
  const definition = new SlashCommandBuilder()
    .setName('help')
    .setDescription('What the bot can do, and how each game is played')
    .addStringOption((game) =>
      game
        .setName('game')
        .setDescription("Show one game's rules")
        .addChoices(games.map(({ name, title }) => ({ name: title, value: name }))),
    );
  const named = (name: unknown): GameGuide | undefined => games.find((game) => game.name === name);

  function withGame(action: (call: ActionCall, game: GameGuide) => Handled): Action {
    return async (call) => {
      const game = named(call.args[0]);
      return game ? action(call, game) : NO_SUCH_GAME;
    };
  }

  return {
    definition,
    routes: {
      help: {
        visibility: 'private',
        run(call) {
          const game = named(call.options.getString('game'));
          return call.tell(game ? rulesPage(game) : frontDoor(games));
        },
      },
    },
    actions: {
      home: (call) => call.replace(frontDoor(games)),
      rules: withGame((call, game) => call.replace(rulesPage(game))),
      play: withGame((call, game) => game.start(call)),
    },
  };
}
