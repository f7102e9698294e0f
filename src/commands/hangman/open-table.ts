// Opens the channel's table, unless one is open.
import { type Setup, startGame } from '../../games/hangman/start.js';
import type { StartOptions } from '../../games/hangman/start-options.js';
import { type HangmanTable, mayStop } from '../../games/hangman/table.js';
import { words } from '../../games/hangman/words.js';
import { boardOf, type Call, displayFor, type Handled, mayPlay, roomOf, tellBoard } from '../../kit.js';
import { bundledIn } from './bundled.js';
import { channelMode } from './modes.js';

/** Someone who may not guess gets a private copy, which leaves the player's board where it is. */
export function showRunning(call: Call, table: HangmanTable): Handled {
  const { runningStopIt, runningWait } = words.table;
  const notice = mayStop(table, call.user, call.services.clock.now()) ? runningStopIt : runningWait;
  return mayPlay(channelMode, table, call.user.id)
    ? call.postBoard(boardOf(call, channelMode, table, { notice }))
    : tellBoard(call, channelMode, table, { notice });
}

/** Answers with the channel's game, and resolves to whether it is a new one. */
export async function openTable(call: Call, options: StartOptions, given?: Setup['words']): Promise<boolean> {
  // In the bot's DM a contest has nobody else to wait for.
  const solo = options.solo || (call.isAlone && (options.rounds ?? 1) > 1);
  const display = await displayFor(call, options.style, 'text');
  const setup = {
    options: { ...options, solo },
    ...(given ? { words: given } : { bundled: bundledIn(options.language ?? display.language) }),
    ...display,
  };
  const { table, isNew } = await roomOf(call, channelMode).change((room) => startGame(room, call.user, setup));
  await (isNew ? call.postBoard(boardOf(call, channelMode, table)) : showRunning(call, table));
  return isNew;
}
