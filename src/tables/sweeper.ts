import { setTimeout as pause } from 'node:timers/promises';
import { HOUR, SECOND } from '../clock.js';
import { endOfDay } from '../games/day/calendar.js';
import { RETENTION } from '../games/table.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';
import { DAY_LIMITS } from './day-limits.js';
import { parsePlace } from './place.js';
import { REMINDERS_OFF, REMINDERS_OFF_KEPT } from './reminders.js';
import type { Rooms } from './rooms.js';
import { readCalendar } from './server-settings.js';
import { documentsOf } from './standings/documents.js';
import { pruneLines } from './standings/prune.js';
import type { Tables } from './tables.js';
import { DRAFT_KEPT, LIST_DRAFTS, pruneLists, WORD_LISTS } from './word-lists.js';

/** Soon after a start, to count what a crash left uncounted. */
export const FIRST_SWEEP = 10 * SECOND;
const SWEEP_INTERVAL = 6 * HOUR;
// About 500 documents a second, which players do not notice.
const BATCH = 50;
const PAUSE_MS = 100;

/** Drops what has expired, counts what is uncounted, and sees that the room's jobs will be found. */
async function sweepRoom(rooms: Rooms, id: string): Promise<void> {
  const place = parsePlace(id);
  const { room, now } = await rooms.load(place, 'tidy', (draft) => draft);
  const isUnused = ({ tables, touchedAt }: typeof room): boolean => tables.length === 0 && now >= touchedAt + RETENTION;
  if (isUnused(room) && room.departures.length === 0) await rooms.remove(place, isUnused);
}

function expire<Value>(
  { documents, clock }: TableContext,
  kind: DocumentKind<Value>,
  id: string,
  endOf: (value: Value) => number,
): Promise<void> {
  return documents.locked(kind, id, async ({ value, remove }) => {
    if (value !== undefined && clock.now() >= endOf(value)) await remove();
  });
}

/** Removes what has expired in the scopes that this process owns, again and again. Returns a function that stops it. */
export function startSweeper(tables: Tables, owns: (scope: string) => boolean): () => Promise<void> {
  const { context } = tables;
  const { documents, clock, log } = context;
  let stopped = false;
  let sweeping = Promise.resolve();
  let seen = 0;

  /** A failure on one document does not stop the rest. */
  async function each(kind: DocumentKind<unknown>, visit: (id: string) => Promise<unknown>): Promise<void> {
    if (stopped) return;
    for await (const id of documents.ids(kind)) {
      if (stopped) return;
      if (!owns(parsePlace(id).scope)) continue;
      await visit(id).catch((err: unknown) => log.warn({ err, kind: kind.name }, 'A document could not be swept'));
      if (++seen % BATCH === 0) await pause(PAUSE_MS);
    }
  }

  async function sweep(): Promise<void> {
    const holdings = await tables.holdings();
    for (const rooms of holdings.rooms) {
      await each(rooms.kind, (id) => sweepRoom(rooms, id));
      await each(rooms.archive.kind, (id) =>
        expire(context, rooms.archive.kind, id, ({ table }) => table.touchedAt + RETENTION),
      );
    }
    for (const ledger of holdings.ledgers) {
      for (const kind of Object.values(documentsOf(ledger)))
        await each(kind, (id) => pruneLines(context, ledger, id, () => true));
    }
    await each(DAY_LIMITS, async (id) => {
      const calendar = await readCalendar(context, parsePlace(id).scope);
      await expire(context, DAY_LIMITS, id, ({ day }) => endOfDay(calendar, day));
    });
    await each(REMINDERS_OFF, (id) => expire(context, REMINDERS_OFF, id, (usedAt) => usedAt + REMINDERS_OFF_KEPT));
    await each(LIST_DRAFTS, (id) => expire(context, LIST_DRAFTS, id, ({ madeAt }) => madeAt + DRAFT_KEPT));
    await each(WORD_LISTS, (id) => pruneLists(context, id));
  }

  function schedule(delay: number): () => void {
    return clock.after(delay, () => {
      sweeping = sweep()
        .catch((err: unknown) => log.warn({ err }, 'A sweep failed'))
        .then(() => {
          if (!stopped) cancel = schedule(SWEEP_INTERVAL);
        });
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
