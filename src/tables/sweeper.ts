import { setTimeout as pause } from 'node:timers/promises';
import { HOUR, SECOND } from '../clock.js';
import type { TableContext } from './context.js';
import type { SweepEach } from './keeper.js';
import { keepers } from './keepers.js';
import { parsePlace } from './place.js';

/** Soon after a start, to count what a crash left uncounted. */
export const FIRST_SWEEP = 10 * SECOND;
const SWEEP_INTERVAL = 6 * HOUR;
// About 500 documents a second, which players do not notice.
const BATCH = 50;
const PAUSE_MS = 100;

/** Removes what has expired in the scopes that this process owns, again and again. Returns a function that stops it. */
export function startSweeper(context: TableContext, owns: (scope: string) => boolean): () => Promise<void> {
  const { documents, clock, log } = context;
  let stopped = false;
  let sweeping = Promise.resolve();
  let seen = 0;

  const each: SweepEach = async (kind, visit) => {
    if (stopped) return;
    for await (const id of documents.ids(kind)) {
      if (stopped) return;
      if (!owns(parsePlace(id).scope)) continue;
      await visit(id).catch((err: unknown) => log.warn({ err, kind: kind.name }, 'A document could not be swept'));
      if (++seen % BATCH === 0) await pause(PAUSE_MS);
    }
  };

  async function sweep(): Promise<void> {
    for (const keeper of keepers(context)) {
      await keeper.sweep(each).catch((err: unknown) => log.warn({ err }, 'A sweep failed'));
    }
    if (!stopped) cancel = schedule(SWEEP_INTERVAL);
  }

  function schedule(delay: number): () => void {
    return clock.after(delay, () => {
      sweeping = sweep();
      return sweeping;
    });
  }

  let cancel = schedule(FIRST_SWEEP);
  return () => {
    stopped = true;
    cancel();
    return sweeping;
  };
}
