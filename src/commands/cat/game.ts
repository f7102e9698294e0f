import { MOST_MARKS } from '../../games/cat/index.js';
import { channelLedger, liveLedger } from '../../games/cat/ledger.js';
import { NO_RUN } from '../../games/cat/table.js';
import { words } from '../../games/cat/words.js';
import {
  askedStyle,
  type Game,
  type Handled,
  inPrivate,
  inPublic,
  integerOption,
  launchAction,
  oneOf,
  pressOf,
  type SlashCall,
  STYLES,
  slashCommand,
  styleOption,
  subcommand,
} from '../../kit.js';
import { lesson } from '../../render/cat/lesson.js';
import { liveScore } from '../../render/cat/live-board.js';
import { runRanking } from '../../render/cat/ranking.js';
import { boardWithBest, channelMode, latestRun, play, start } from './channel.js';
import { giveLink, linksHere, liveMode, showScore } from './live.js';
import { livePage } from './page.js';

const { command } = words;

/** A run in progress comes first, then whichever was played last. A live score is told either way. */
async function showLatest(call: SlashCall): Handled {
  const [table, links] = await Promise.all([latestRun(call, askedStyle(call.options)), linksHere(call)]);
  const link = links.find(({ player, best }) => player === call.user.id && best !== null);
  if (link && (!table || (table.ending && table.touchedAt <= link.touchedAt))) return showScore(call, link);
  return table ? call.postBoard(await boardWithBest(call, table, link && liveScore(link))) : NO_RUN;
}

export default {
  name: 'cat',
  title: words.title,
  pitch: words.pitch,
  modes: [channelMode, liveMode],
  rankings: [
    runRanking(channelLedger, words.title, '/cat start'),
    runRanking(liveLedger, words.live.title, '/cat live'),
  ],
  page: livePage,
  lesson,
  start: (call) => start(call, undefined),
  definition: (t) =>
    slashCommand('cat', t(command.description), [
      subcommand('start', t(command.start)).addStringOption(styleOption(t)),
      subcommand('jump', t(command.jump)).addIntegerOption(
        integerOption('mark', t(command.mark), 1, MOST_MARKS).setRequired(true),
      ),
      subcommand('reset', t(command.reset)).addStringOption(styleOption(t)),
      subcommand('quit', t(command.quit)),
      subcommand('board', t(command.board)).addStringOption(styleOption(t)),
      subcommand('live', t(command.live)),
    ]),
  routes: {
    start: inPublic((call) => start(call, askedStyle(call.options))),
    jump: inPublic((call) => play(call, { kind: 'jump', mark: call.options.getInteger('mark') ?? 0 })),
    reset: inPublic((call) => start(call, askedStyle(call.options), true)),
    quit: inPublic((call) => play(call, { kind: 'quit' })),
    board: inPublic(showLatest),
    live: inPrivate(giveLink),
  },
  actions: {
    jump: (call) => play(call, { kind: 'jump', mark: Number(call.args[2]) || 0 }, pressOf(call)),
    reset: (call) => play(call, { kind: 'reset' }, pressOf(call)),
    quit: (call) => play(call, { kind: 'quit' }, pressOf(call)),
    again: (call) => start(call, oneOf(STYLES, call.args[0])),
    live: giveLink,
    launch: launchAction('cat'),
    async score(call) {
      const link = (await linksHere(call)).find(({ id }) => id === call.args[0]);
      return showScore(call, link);
    },
  },
} satisfies Game;
