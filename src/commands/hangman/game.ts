import { mayHaveMissedRound } from '../../games/hangman/contest/moves.js';
import type { Guess } from '../../games/hangman/game.js';
import { parseStartOptions } from '../../games/hangman/start-options.js';
import { type HangmanTable, isTyped, NO_GAME, seatFault } from '../../games/hangman/table.js';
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
  repost,
  roomOf,
  type SlashCall,
  type Typing,
  tellBoard,
} from '../../kit.js';
import { lesson } from '../../render/hangman/lesson.js';
import { hangmanRanking } from '../../render/hangman/ranking.js';
import { askForNextRound, tellPlace } from './contest.js';
import { definition } from './definition.js';
import { formAction, guessAction, switchWordAction } from './keypad.js';
import { channelMode, dailyHangman } from './modes.js';
import { forgetDrafts, receiveSecrets } from './secrets.js';
import { start, startAsTyped, suggestForStart } from './start.js';
import { suggestions } from './suggestions.js';

const dailyMode = dailyHangman.mode;

function typedGuess(call: SlashCall, kind: Guess['kind']): Handled {
  const move = { kind, text: call.options.getString(kind) ?? '', word: call.options.getInteger('word') ?? undefined };
  const doubt = (table: HangmanTable) =>
    mayHaveMissedRound(table, call.user.id, call.services.clock.now()) ? words.contest.newRound : undefined;
  return dailyHangman.playTyped(call, { mode: channelMode, move, inDaily: move, doubt });
}

async function suggest(typing: Typing): Promise<Choice[]> {
  const table = await dailyHangman.peekTyped(typing, channelMode);
  return table ? suggestions(viewOf(table.game), typing) : [];
}

/** Shows the running game, or else the last one. Only someone who may guess changes its style for good. */
async function postAgain(call: SlashCall): Handled {
  const here = roomOf(call, channelMode);
  const style = askedStyle(call.options);
  const running = await here.change((room) => {
    const [table] = room.tables;
    return table && !seatFault(table, call.user) ? room.restyle(table, style) : table;
  });
  if (running && running.style === (style ?? running.style)) return repost(call, channelMode, running);
  const table = running ?? (await here.lastFinished());
  if (!table) return NO_GAME;
  const styled = { ...table, style: style ?? table.style };
  // A moderator may have deleted the board that showed what somebody typed.
  return running || isTyped(table)
    ? tellBoard(call, channelMode, styled)
    : call.postBoard(boardOf(call, channelMode, styled));
}

const game = {
  name: 'hangman',
  title: words.title,
  pitch: words.pitch,
  daily: words.daily.name,
  hasWordLists: true,
  onceForgotten: words.onceForgotten,
  modes: [channelMode, dailyMode],
  rankings: [hangmanRanking, dailyHangman.ranking],
  lesson,
  definition,
  start: (call) => start(call, parseStartOptions([])),
  forget(caller) {
    forgetDrafts(caller);
    dailyHangman.forget(caller);
  },
  routes: {
    start: inPublic(startAsTyped, suggestForStart),
    guess: inPublic((call) => typedGuess(call, 'letter'), suggest),
    solve: inPublic((call) => typedGuess(call, 'answer'), suggest),
    daily: dailyHangman.route,
    board: inPublic(postAgain),
    stop: inPublic((call) => playMove(call, channelMode, { kind: 'stop' })),
  },
  actions: {
    again: (call) => start(call, parseStartOptions(call.args)),
    next: askForNextRound,
    place: tellPlace,
    secrets: receiveSecrets,
    key: guessAction(channelMode, 'letter'),
    word: switchWordAction(channelMode),
    other: formAction('letter', 'letter'),
    solve: formAction('answer', 'answer'),
    letter: guessAction(channelMode, 'letter'),
    answer: guessAction(channelMode, 'answer'),
    ...dailyHangman.actions,
    'daily-key': guessAction(dailyMode, 'letter'),
    'daily-word': switchWordAction(dailyMode),
    'daily-other': formAction('letter', 'daily-letter'),
    'daily-solve': formAction('answer', 'daily-answer'),
    'daily-letter': guessAction(dailyMode, 'letter'),
    'daily-answer': guessAction(dailyMode, 'answer'),
  },
} satisfies Game;

export default dailyHangman.beside(
  { mode: channelMode, moves: ['guess', 'solve'], final: { stop: { kind: 'stop' } } },
  game,
);
