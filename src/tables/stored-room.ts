// The stored documents of a mode. Their own version is Parlor's; `tableVersion` is the mode's.
import { z } from 'zod';
import { type ModeRules, REASONS_TO_LEAVE } from '../games/mode.js';
import type { Table } from '../games/table.js';
import { ENGLISH } from '../games/words.js';
import type { DocumentKind } from '../store/documents.js';

const access = z.object({ canEdit: z.boolean(), canPost: z.boolean(), canAttach: z.boolean() });

/** What the bot may do in a channel with no interaction to answer. */
export type Access = z.infer<typeof access>;

const departure = z.object({
  /** The table's id. */
  id: z.string(),
  why: z.enum(REASONS_TO_LEAVE),
  at: z.number(),
  players: z.array(z.string()).readonly(),
  winners: z.array(z.string()).readonly(),
  scores: z.record(z.string(), z.number()),
  /** Whether it reached the standings. */
  counted: z.boolean(),
});

export type StoredDeparture = z.infer<typeof departure>;

const bookkeeping = z.object({
  tableVersion: z.int(),
  /** The newest first. */
  finished: z.array(z.object({ id: z.string(), players: z.array(z.string()).readonly(), at: z.number() })),
  touchedAt: z.number(),
  /** The id of the message that shows each table. */
  messages: z.record(z.string(), z.string()),
  access: access.nullable(),
  /** Discord refused a post, so none is tried before this time, or until `access` changes. */
  barredUntil: z.number(),
  /** The notices that are dealt with, as `<table id>/<key>`, for as long as their table runs. */
  noticed: z.array(z.string()),
  /** The time under the room's `due` key, if it has one. */
  hint: z.number().nullable(),
  /** Those that `onDeparture` has yet to hear of. */
  departures: z.array(departure),
});

export type Bookkeeping = z.infer<typeof bookkeeping>;

/** One channel's tables of one mode. */
export interface StoredRoom<Seated, Memory> extends Bookkeeping {
  readonly tables: readonly Seated[];
  /** Finished, and not yet both counted and archived. One write ends a game and lists it here. */
  readonly uncounted: readonly Seated[];
  readonly memory: Memory;
}

export const NOTHING_NOTED = { messages: {}, access: null, barredUntil: 0, noticed: [], hint: null, departures: [] };

/** When a room's first job is due, or earlier, under `<place>/<mode>`. A start reads these, and not the rooms. */
export const HINTS: DocumentKind<number> = { name: 'due', version: 1, schema: z.number() };

/** A mode whose game is not running cannot say what its tables look like. */
export type StoredMode<Seated extends Table, Memory, Move = unknown> = ModeRules<Seated, Move, unknown, Memory> & {
  readonly isUnplugged?: boolean;
};

type Change = (older: unknown) => unknown;
type Versioned = { readonly tableVersion: number };

const hasTables = z.looseObject({ tables: z.array(z.unknown()), uncounted: z.array(z.unknown()) });
const inEnglish: Change = (table) => ({ ...z.looseObject({}).parse(table), language: ENGLISH.tag });

function eachInRoom(older: unknown, change: Change): object {
  const room = hasTables.parse(older);
  return { ...room, tables: room.tables.map(change), uncounted: room.uncounted.map(change) };
}

/** Brings a document's tables to the mode's version. */
function upgrader(mode: StoredMode<Table, unknown>, each: (older: unknown, change: Change) => object): Change {
  return function upgrade(stored): unknown {
    const { tableVersion } = stored as Versioned;
    if (mode.isUnplugged || tableVersion === mode.version) return stored;
    if (tableVersion > mode.version) return undefined;
    const migration = mode.migrations?.[tableVersion];
    if (!migration) throw new RangeError(`No migration from version ${tableVersion}`);
    return upgrade({ ...each(stored, migration), tableVersion: tableVersion + 1 });
  };
}

export function roomDocument<Seated extends Table, Memory>(
  mode: StoredMode<Seated, Memory>,
): DocumentKind<StoredRoom<Seated, Memory>> {
  const tables = z.array(mode.schema);
  return {
    name: mode.name,
    version: 2,
    migrations: { 1: (room) => ({ ...eachInRoom(room, inEnglish), ...NOTHING_NOTED, tableVersion: 1 }) },
    upgrade: upgrader(mode, eachInRoom),
    isForeign: mode.isUnplugged,
    schema: z.object({ ...bookkeeping.shape, tables, uncounted: tables, memory: mode.memory.schema }),
  };
}

export const ARCHIVE_SUFFIX = '-finished';

/** A finished table, under `<place>/<table id>`. */
export function archiveDocument<Seated extends Table, Memory>(
  mode: StoredMode<Seated, Memory>,
): DocumentKind<Versioned & { readonly table: Seated }> {
  const hasTable = z.object({ table: z.unknown() });
  return {
    name: mode.name + ARCHIVE_SUFFIX,
    version: 2,
    migrations: { 1: (table) => ({ table: inEnglish(table), tableVersion: 1 }) },
    upgrade: upgrader(mode, (older, change) => ({ table: change(hasTable.parse(older).table) })),
    isForeign: mode.isUnplugged,
    schema: z.object({ tableVersion: z.int(), table: mode.schema }),
  };
}
