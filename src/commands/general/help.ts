import { words } from '../../games/common-words.js';
import { words as dayWords } from '../../games/day/words.js';
import { refuse } from '../../games/refusal.js';
import { IDLE_LIMIT, RETENTION } from '../../games/table.js';
import { DAY } from '../../games/time.js';
import type { Language } from '../../games/words.js';
import { type Button, button, buttonRows, controlId } from '../../render/controls.js';
import { ACCENT, type Message, type Sayable } from '../../render/message.js';
import type { ActionCall, Caller, Handled } from '../call.js';
import { type Action, type Command, inPrivate } from '../command.js';
import { duelsOf } from '../duel/game.js';
import type { Game } from '../game.js';
import { slashCommand, stringOption } from '../options.js';
import { pageOf } from '../paging.js';

const { help } = words;
/** A row each, and the fifth for daily puzzles and pages. */
const GAMES_A_PAGE = 4;

const playButton = ({ name, title }: Game, t: Language): Button =>
  button(controlId('help', 'play', name), t(help.play, { game: title }), 'primary');

function overview({ services: { relay }, t }: Caller, games: readonly Game[], asked: unknown): Message {
  const { shown, buttons } = pageOf(games, GAMES_A_PAGE, asked, (page) => controlId('help', 'home', page), t);
  const commands = shown.filter(({ daily }) => daily).map(({ name }) => `\`/${name} daily\``);
  const more = [
    ...(commands.length > 0 ? [t(help.dailies, { commands: commands.join(', ') })] : []),
    ...(relay ? [t(help.boards)] : []),
    t(help.commands),
    t(dayWords.help),
    ...(games.some(({ daily }) => daily) ? [t(dayWords.schedule.help)] : []),
    ...(games.some(({ hasWordLists }) => hasWordLists) ? [t(help.wordLists)] : []),
    ...(duelsOf(games).length > 0 ? [t(help.tournaments)] : []),
  ];
  const embed = {
    title: 'Parlor',
    color: ACCENT.playing,
    description: shown.map(({ name, title, pitch }) => `**${t(title)}** (\`/${name}\`)\n${t(pitch)}`).join('\n\n'),
    fields: [
      { name: t(help.more), value: more.join('\n') },
      { name: t(help.yourData), value: t(help.privacy, { idle: IDLE_LIMIT / DAY, kept: RETENTION / DAY }) },
    ],
  };
  const pairs = shown.flatMap((game) => [
    playButton(game, t),
    button(controlId('help', 'rules', game.name), t(help.rules)),
  ]);
  const dailies = shown.flatMap(({ name, daily }) =>
    daily ? [button(controlId(name, 'daily-open'), t(daily), 'good')] : [],
  );
  return {
    embeds: [embed],
    rows: [...buttonRows(pairs, 2), ...buttonRows([...dailies.slice(0, 5 - buttons.length), ...buttons])],
  };
}

function lessonOf(games: readonly Game[], game: Game, t: Language): Sayable {
  const lesson = game.lesson(t);
  const home = controlId('help', 'home', Math.floor(games.indexOf(game) / GAMES_A_PAGE));
  const rows = buttonRows([playButton(game, t), button(home, t(help.allGames))]);
  if (typeof lesson === 'string') return { content: lesson, rows };
  return 'message' in lesson
    ? { ...lesson, message: (picture) => ({ ...lesson.message(picture), rows }) }
    : { ...lesson, rows };
}

export function helpCommand(games: readonly Game[]): Command {
  const named = (name: unknown): Game | undefined => games.find((game) => game.name === name);

  function withGame(action: (call: ActionCall, game: Game) => Handled): Action {
    return async (call) => {
      const game = named(call.args[0]);
      return game ? action(call, game) : refuse('no-such-game', help.noSuchGame);
    };
  }

  return {
    name: 'help',
    definition: (t) =>
      slashCommand('help', t(help.description)).addStringOption(
        stringOption('game', t(help.gameOption)).addChoices(
          games.map(({ name, title }) => ({ name: t(title), value: name })),
        ),
      ),
    routes: {
      help: inPrivate((call) => {
        const game = named(call.options.getString('game'));
        return call.tell(game ? lessonOf(games, game, call.t) : overview(call, games, 0));
      }),
    },
    actions: {
      home: (call) => call.replace(overview(call, games, call.args[0])),
      rules: withGame((call, game) => call.replace(lessonOf(games, game, call.t))),
      play: withGame((call, game) => game.start(call)),
    },
  };
}
