import { liveTables } from './cat/live-table.js';
import { catTables } from './cat/table.js';
import type { TableContext } from './context.js';
import { dailyFelliTables } from './felli/daily.js';
import { felliTables } from './felli/table.js';
import { dailyHangmanTables } from './hangman/daily.js';
import { hangmanTables } from './hangman/table.js';
import type { Keeper } from './keeper.js';
import { psynthesisTables } from './psynthesis/table.js';
import { roomKeeper } from './room-keeper.js';
import { standingsKeeper } from './standings/standings.js';

/** Everything that is stored about players. The standings come last, as a room may still add a result to them. */
export function keepers(context: TableContext): Keeper[] {
  return [
    roomKeeper(context, hangmanTables),
    roomKeeper(context, dailyHangmanTables),
    roomKeeper(context, catTables),
    roomKeeper(context, liveTables),
    roomKeeper(context, felliTables),
    roomKeeper(context, dailyFelliTables),
    roomKeeper(context, psynthesisTables),
    standingsKeeper(context),
  ];
}

/** What an erasure does to the games that a player is still in. */
export const RUNNING_GAMES_NOTICE =
  'Running duels, runs and puzzles end with no result, for an opponent too. ' +
  'A hangman game goes on without the player, unless they typed its words or play it alone.';

/** Erases a player in one scope, or everywhere. */
export async function forgetPlayer(context: TableContext, userId: string, scope?: string): Promise<void> {
  for (const keeper of keepers(context)) await keeper.forget(userId, scope);
}
