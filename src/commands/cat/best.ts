import type { RunLine } from '../../games/cat/ledger.js';
import { type Caller, type Ledger, lineOf } from '../../kit.js';

/** A better run may have ended elsewhere since this one began. A board is owed, so this never fails. */
export async function bestToCompare(
  { services, place }: Caller,
  ledger: Ledger<RunLine>,
  { player, bestBefore }: { readonly player: string; readonly bestBefore: number },
  score: number,
): Promise<number> {
  const line = await lineOf(services, ledger, place.scope, player).catch(() => undefined);
  return line && line.best > score ? line.best : bestBefore;
}
