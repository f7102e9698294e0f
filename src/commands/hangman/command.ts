import type { Guess } from '../../games/hangman/game.js';
import { isRefusal, refuse } from '../../games/refusal.js';
import { hangmanTables } from '../../tables/hangman/table.js';
import { Rooms } from '../../tables/rooms.js';
import type { SlashCall, Typing } from '../call.js';
import type { Choice, Command, Handled, Services } from '../command.js';
import { dailyRoutine } from '../daily.js';
import { askedStyle } from '../options.js';
import {
  boardOf,
  channelVenue,
  close,
  guessInChannel,
  hasJustEnded,
  list,
  NO_GAME,
  show,
  showAgain,
  stop,
} from './channel.js';
import { dailyHangman } from './daily.js';
import { definition } from './definition.js';
import { keypadActions } from './keypad.js';
import { RULES } from './rules.js';
import { Starter } from './starter.js';
import { suggestions } from './suggestions.js';
import { parseWishes, wishesFromOptions } from './wishes.js';

const TOO_LATE = refuse(
  'too-late',
  "This channel's game has just ended, so nothing was guessed. For your daily words, use the keys of `/hangman daily`.",
);

export function hangmanCommand(services: Services): Command {
  const rooms = new Rooms(services, hangmanTables);
  const starter = new Starter(services, rooms);
  const daily = dailyHangman(services);
  const routine = dailyRoutine(services, daily);

  /** A typed guess goes to the channel's game or, if there is none, to the caller's unfinished daily. */
  async function typedGuess(call: SlashCall, kind: Guess['kind']): Handled {
    const { options, place, user } = call;
    const guess = { kind, text: options.getString(kind) ?? '', word: options.getInteger('word') ?? undefined };
    const table = await guessInChannel(rooms, call, guess);
    if (!isRefusal(table)) return call.postBoard(boardOf(table));
    const unfinished = table === NO_GAME && (await daily.dailies.peek(place.scope, user.id));
    if (!unfinished) return table;
    if (await hasJustEnded(rooms, place, services.clock.now())) return TOO_LATE;
    const played = await daily.guess(call, unfinished.id, guess);
    return isRefusal(played) ? played : call.postBoard(daily.board(played));
  }

  async function suggest(typing: Typing): Promise<Choice[]> {
    const { place, user } = typing;
    const table = (await rooms.peek(place))[0] ?? (await daily.dailies.peek(place.scope, user.id));
    return table ? suggestions(table.game, typing) : [];
  }

  return {
    definition,
    routes: {
      start: { visibility: 'public', run: (call) => starter.start(call, wishesFromOptions(call.options)) },
      guess: { visibility: 'public', run: (call) => typedGuess(call, 'letter'), suggest },
      solve: { visibility: 'public', run: (call) => typedGuess(call, 'answer'), suggest },
      daily: routine.route,
      board: { visibility: 'public', run: (call) => showAgain(rooms, call, askedStyle(call.options)) },
      stop: { visibility: 'public', run: (call) => stop(rooms, call) },
    },
    actions: {
      ...keypadActions(channelVenue(rooms)),
      ...keypadActions(daily),
      ...routine.actions,
      again: (call) => starter.start(call, parseWishes(call.args)),
      secrets: (call) => starter.receiveSecrets(call),
    },
    forget: (caller) => starter.forget(caller),
    game: {
      name: 'hangman',
      title: 'Multi-Hangman',
      pitch: 'Guess several words at once, with the whole channel.',
      rules: () => RULES,
      start: (call) => starter.start(call, parseWishes([])),
      list: (place) => list(rooms, place),
      show: (call, id) => show(rooms, call, id),
      close: (call, id) => close(rooms, call, id),
    },
  };
}
