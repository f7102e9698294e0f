// What a game left in the store must still expire and be erasable once that game is no longer run.
import { z } from 'zod';
import type { Ledger } from '../games/ledger.js';
import { NOT_RUNNING, type Table, tableFields } from '../games/table.js';
import { DAILY_SEEDS } from './daily-seed.js';
import { DAY_LIMITS } from './day-limits.js';
import { REGISTERED } from './registered.js';
import { REMINDERS_OFF } from './reminders.js';
import { SERVER_SETTINGS } from './server-settings.js';
import { ledgerNameIn } from './standings/documents.js';
import { ARCHIVE_SUFFIX, HINTS, type StoredMode } from './stored-room.js';
import { LIST_DRAFTS, LIST_ENTRIES, WORD_LISTS } from './word-lists.js';

/** The kinds of document that belong to no game. */
export const OWN_KINDS = [
  DAILY_SEEDS,
  REGISTERED,
  REMINDERS_OFF,
  HINTS,
  DAY_LIMITS,
  SERVER_SETTINGS,
  WORD_LISTS,
  LIST_ENTRIES,
  LIST_DRAFTS,
];

const isOwn = (kind: string): boolean => OWN_KINDS.some(({ name }) => name === kind);

/** Whether a mode or a ledger of this name would share its keys with something else. */
export function isReserved(name: string): boolean {
  return isOwn(name) || name.endsWith(ARCHIVE_SUFFIX) || /^(standings|shelf)(-|$)/.test(name);
}

function unpluggedMode(name: string): StoredMode<Table, unknown> {
  return {
    name,
    isUnplugged: true,
    version: 1,
    schema: z.looseObject(tableFields),
    moveSchema: z.never(),
    memory: { schema: z.unknown(), initial: null },
    remembersFinished: 0,
    tableOf: () => NOT_RUNNING,
    act: () => NOT_RUNNING,
    view: () => null,
    isOver: () => false,
    players: () => [],
    result: () => undefined,
  };
}

function unpluggedLedger(name: string): Ledger {
  return { name, schema: z.looseObject({ id: z.string() }), blank: (id) => ({ id }), score: () => undefined };
}

/** Every mode and ledger that these kinds of document belong to, knowing nothing of their games. */
export function ownersOf(kinds: Iterable<string>): { modes: StoredMode<Table, unknown>[]; ledgers: Ledger[] } {
  const names = [...kinds].filter((kind) => !isOwn(kind));
  const modes = names
    .filter((kind) => !ledgerNameIn(kind))
    .map((kind) => kind.replace(new RegExp(`${ARCHIVE_SUFFIX}$`), ''));
  const ledgers = names.flatMap((kind) => ledgerNameIn(kind) ?? []);
  return { modes: [...new Set(modes)].map(unpluggedMode), ledgers: [...new Set(ledgers)].map(unpluggedLedger) };
}
