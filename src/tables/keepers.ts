import { StoreError } from '../store/documents.js';
import { liveTables } from './cat/live-table.js';
import { catTables } from './cat/table.js';
import type { TableContext } from './context.js';
import { dailyFelliTables } from './felli/daily.js';
import { felliTables } from './felli/table.js';
import { dailyHangmanTables } from './hangman/daily.js';
import { hangmanTables } from './hangman/table.js';
import type { Keeper, OnErased } from './keeper.js';
import { psynthesisTables } from './psynthesis/table.js';
import { roomKeeper } from './room-keeper.js';
import { standingsKeeper } from './standings/keeper.js';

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

/** Erases a player in one scope, or everywhere. Resolves to whether it could look into every document. */
export async function forgetPlayer(
  context: TableContext,
  userId: string,
  scope?: string,
  onErased: OnErased = () => {},
): Promise<boolean> {
  let isComplete = true;
  async function attempt(work: Promise<unknown>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (!(error instanceof StoreError) || error.fault !== 'newer') throw error;
      isComplete = false;
    }
  }
  for (const keeper of keepers(context)) await keeper.forget({ userId, scope, onErased, attempt });
  return isComplete;
}
