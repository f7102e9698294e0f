import { SECOND } from '../../clock.js';
import { type Guess, openWords } from '../../games/hangman/game.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import { button } from '../../render/controls.js';
import { channelBoard } from '../../render/hangman/channel-board.js';
import type { Board } from '../../render/message.js';
import { counted, nameOf, relativeTime } from '../../render/text.js';
import {
  ABANDONED_AFTER,
  guessAt,
  type HangmanTable,
  mayStop,
  seatFault,
  stopped,
} from '../../tables/hangman/table.js';
import type { Place } from '../../tables/place.js';
import { NOT_RUNNING, type Rooms } from '../../tables/rooms.js';
import type { Style } from '../../tables/table.js';
import type { Call, Caller } from '../call.js';
import type { Handled, Listing } from '../command.js';
import type { Venue } from './keypad.js';
import { wishesForAnother, wishesId } from './wishes.js';

export type HangmanRooms = Rooms<HangmanTable, string>;

const TIME_TO_TYPE = 30 * SECOND;

export const NO_GAME = refuse('no-game', 'No hangman game is running in this channel. `/hangman start` begins one.');

export function boardOf(table: HangmanTable, word?: number, notice?: string): Board {
  const playAgain = button(wishesId('again', wishesForAnother(table)), 'Play again', 'primary');
  return channelBoard(table, playAgain, word, notice);
}

export function channelVenue(rooms: HangmanRooms): Venue<HangmanTable> {
  return {
    prefix: '',
    over: refuse('over', 'This game is over. `/hangman start` begins a new one.'),
    guess: ({ place, user }, id, guess) => rooms.move(place, id, (table) => guessAt(table, user, guess)),
    find: ({ place }, id) => rooms.find(place, id),
    seatFault,
    board: boardOf,
  };
}

/** Typed commands name no table, as a channel has only one. */
function changeGame(
  rooms: HangmanRooms,
  place: Place,
  change: (table: HangmanTable, now: number) => HangmanTable | Refusal,
): Promise<HangmanTable | Refusal> {
  return rooms.change(place, (room) => {
    const [table] = room.tables;
    const changed = table ? change(table, room.now) : NO_GAME;
    return isRefusal(changed) || changed === table ? changed : room.put(changed);
  });
}

export function guessInChannel(rooms: HangmanRooms, caller: Caller, guess: Guess): Promise<HangmanTable | Refusal> {
  return changeGame(rooms, caller.place, (table) => guessAt(table, caller.user, guess));
}

/** Whether a guess that arrives now may have been typed for the channel's last game. */
export async function hasJustEnded(rooms: HangmanRooms, place: Place, now: number): Promise<boolean> {
  const last = await rooms.lastFinished(place);
  return last !== undefined && now < last.touchedAt + TIME_TO_TYPE;
}

/** Shows the running game, or else the last one. Only someone who may guess changes its style for good. */
export async function showAgain(rooms: HangmanRooms, call: Call, style: Style | undefined): Handled {
  const running = await changeGame(rooms, call.place, (table) =>
    style && style !== table.style && !seatFault(table, call.user) ? { ...table, style } : table,
  );
  const table = isRefusal(running) ? await rooms.lastFinished(call.place) : running;
  return table ? call.postBoard(boardOf({ ...table, style: style ?? table.style })) : NO_GAME;
}

export async function stop(rooms: HangmanRooms, call: Call): Handled {
  const table = await changeGame(rooms, call.place, (running, now) => {
    if (mayStop(running, call.user.id, call.isModerator, now)) return stopped(running);
    const when = relativeTime(running.touchedAt + ABANDONED_AFTER);
    return refuse(
      'not-yours',
      `Only its starter or a moderator can stop this game now. If nobody guesses, anyone can ${when}.`,
    );
  });
  return isRefusal(table) ? table : call.postBoard(boardOf(table));
}

export async function list(rooms: HangmanRooms, place: Place): Promise<Listing[]> {
  return (await rooms.running(place)).map(({ id, touchedAt, game, starter, names }) => ({
    id,
    touchedAt,
    summary: `${counted(openWords(game).length, 'word')} to go${starter ? `, started by ${nameOf(names, starter)}` : ''}`,
  }));
}

export async function show(rooms: HangmanRooms, call: Call, id: string): Handled {
  const table = await rooms.find(call.place, id);
  return table ? call.postBoard(boardOf(table)) : NOT_RUNNING;
}

export async function close(rooms: HangmanRooms, call: Call, id: string): Promise<Refusal | undefined> {
  const table = await rooms.move(call.place, id, stopped);
  if (isRefusal(table)) return table;
  await call.refreshBoard(boardOf(table));
  return undefined;
}
