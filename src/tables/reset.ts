import type { TableContext } from './context.js';
import { Dailies } from './daily.js';
import { dailyFelliTables } from './felli/daily.js';
import { dailyHangmanTables } from './hangman/daily.js';
import { keepers } from './keepers.js';
import { eraseStandings } from './standings/keeper.js';

/** Starts a scope's standings afresh. It can be repeated after a failure. */
export async function resetStandings(context: TableContext, scope: string): Promise<void> {
  // Or a game that ended before the reset would be counted after it.
  for (const keeper of keepers(context)) await keeper.settle?.(scope);
  // A streak lives in the player's room, from where the next puzzle would bring it back.
  await new Dailies(context, dailyHangmanTables).endStreaks(scope);
  await new Dailies(context, dailyFelliTables).endStreaks(scope);
  await eraseStandings(context, scope);
}
