import type { Guess } from '../../games/hangman/game.js';
import { parseStartOptions } from '../../games/hangman/start-options.js';
import { NO_GAME, seatFault } from '../../games/hangman/table.js';
import { viewOf } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import {
  askedStyle,
  boardOf,
  type Choice,
  type Game,
  type Handled,
  inPublic,
  playMove,
  refuse,
  restyled,
  roomOf,
  SECOND,
  type SlashCall,
  type Typing,
} from '../../kit.js';
import { lesson } from '../../render/hangman/lesson.js';
import { hangmanRanking } from '../../render/hangman/ranking.js';
import { definition } from './definition.js';
import { asking, guessing, switchingWord } from './keypad.js';
import { channelMode, dailyHangman } from './modes.js';
import { askedStart, forgetDrafts, receiveSecrets, start } from './start.js';
import { suggestions } from './suggestions.js';

/** A guess that comes this soon after the channel's game has ended may have been typed for it. */
const TIME_TO_TYPE = 30 * SECOND;
const dailyMode = dailyHangman.mode;

/** A typed guess goes to the channel's game or, if there is none, to the caller's unfinished daily. */
async function typedGuess(call: SlashCall, kind: Guess['kind']): Handled {
  const guess = { kind, text: call.options.getString(kind) ?? '', word: call.options.getInteger('word') ?? undefined };
  const answer = await playMove(call, channelMode, guess);
  if (answer !== NO_GAME || !(await dailyHangman.peek(call))) return answer;
  const last = await roomOf(call, channelMode).lastFinished();
  const isLate = last && call.services.clock.now() < last.touchedAt + TIME_TO_TYPE;
  return isLate ? refuse('too-late', words.table.tooLate) : playMove(call, dailyMode, guess);
}

async function suggest(typing: Typing): Promise<Choice[]> {
  const table = (await roomOf(typing, channelMode).peek()).tables[0] ?? (await dailyHangman.peek(typing));
  return table ? suggestions(viewOf(table.game), typing) : [];
}

/** Shows the running game, or else the last one. Only someone who may guess changes its style for good. */
async function postAgain(call: SlashCall): Handled {
  const here = roomOf(call, channelMode);
  const style = askedStyle(call.options);
  const running = await here.change((room) => {
    const [table] = room.tables;
    return table && !seatFault(table, call.user) ? restyled(room, table, style) : table;
  });
  const table = running ?? (await here.lastFinished());
  return table ? call.postBoard(boardOf(call, channelMode, { ...table, style: style ?? table.style })) : NO_GAME;
}

export default {
  name: 'hangman',
  title: words.title,
  pitch: words.pitch,
  daily: words.daily.name,
  onceForgotten: words.onceForgotten,
  modes: [channelMode, dailyMode],
  rankings: [hangmanRanking, dailyHangman.ranking],
  lesson,
  definition,
  start: (call) => start(call, parseStartOptions([])),
  forget: forgetDrafts,
  routes: {
    start: inPublic((call) => start(call, askedStart(call.options))),
    guess: inPublic((call) => typedGuess(call, 'letter'), suggest),
    solve: inPublic((call) => typedGuess(call, 'answer'), suggest),
    daily: dailyHangman.route,
    board: inPublic(postAgain),
    stop: inPublic((call) => playMove(call, channelMode, { kind: 'stop' })),
  },
  actions: {
    again: (call) => start(call, parseStartOptions(call.args)),
    secrets: receiveSecrets,
    key: guessing(channelMode, 'letter'),
    word: switchingWord(channelMode),
    other: asking('letter', 'letter'),
    solve: asking('answer', 'answer'),
    letter: guessing(channelMode, 'letter'),
    answer: guessing(channelMode, 'answer'),
    ...dailyHangman.actions,
    'daily-key': guessing(dailyMode, 'letter'),
    'daily-word': switchingWord(dailyMode),
    'daily-other': asking('letter', 'daily-letter'),
    'daily-solve': asking('answer', 'daily-answer'),
    'daily-letter': guessing(dailyMode, 'letter'),
    'daily-answer': guessing(dailyMode, 'answer'),
  },
} satisfies Game;
