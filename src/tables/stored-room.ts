// The stored documents of a mode. Their own version is Parlor's; `tableVersion` is the mode's.
import { z } from 'zod';
import { type ModeRules, ownerSchema, REASONS_TO_LEAVE } from '../games/mode.js';
import type { Table } from '../games/table.js';
import { ENGLISH } from '../games/words.js';
import type { DocumentKind } from '../store/documents.js';
import { type Migrate, savedTable } from './migration.js';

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
  owner: ownerSchema.optional(),
});

export type StoredDeparture = z.infer<typeof departure>;

const stranded = savedTable.extend({ list: z.enum(['tables', 'uncounted']) });

/** A table that its game could not migrate, and the list of its room that it belongs in. */
export type Stranded = z.infer<typeof stranded>;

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
  /** Those that their owner or `onDeparture` has yet to hear of. */
  departures: z.array(departure),
  stranded: z.array(stranded).optional(),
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

type Versioned = { readonly tableVersion: number };

const hasTables = z.looseObject({ tables: z.array(z.unknown()), uncounted: z.array(z.unknown()) });
const anyRoom = hasTables.extend(bookkeeping.shape);
const inEnglish = (table: unknown): object => ({ ...z.looseObject({}).parse(table), language: ENGLISH.tag });

function fromFirstVersion(older: unknown): object {
  const room = hasTables.parse(older);
  const [tables, uncounted] = [room.tables.map(inEnglish), room.uncounted.map(inEnglish)];
  return { ...room, tables, uncounted, ...NOTHING_NOTED, tableVersion: 1 };
}

function migrateRoom(stored: unknown, version: number, migrate: Migrate): object {
  const { tableVersion, stranded: before = [], ...room } = anyRoom.parse(stored);
  const older = stranded.shape.list.options.flatMap((list) =>
    room[list].map((table) => stranded.parse({ tableVersion, table, list })),
  );
  const lists = { tables: [] as unknown[], uncounted: [] as unknown[] };
  const left: Stranded[] = [];
  for (const each of [...before, ...older]) {
    const table = migrate(each);
    if (table) lists[each.list].push(table);
    else left.push(each);
  }
  return { ...room, ...lists, tableVersion: version, ...(left.length > 0 && { stranded: left }) };
}

/** Has `change` bring a document's tables to the mode's version, if any of them is older. */
function upgrader(mode: StoredMode<Table, unknown>, change: (stored: unknown) => object): (stored: unknown) => unknown {
  return (stored) => {
    const { tableVersion, stranded } = stored as Partial<Bookkeeping> & Versioned;
    if (mode.isUnplugged || (tableVersion === mode.version && !stranded?.length)) return stored;
    return tableVersion > mode.version ? undefined : change(stored);
  };
}

export function roomDocument<Seated extends Table, Memory>(
  mode: StoredMode<Seated, Memory>,
  migrate: Migrate,
): DocumentKind<StoredRoom<Seated, Memory>> {
  const tables = z.array(mode.schema);
  return {
    name: mode.name,
    version: 2,
    migrations: { 1: fromFirstVersion },
    upgrade: upgrader(mode, (stored) => migrateRoom(stored, mode.version, migrate)),
    isForeign: mode.isUnplugged,
    schema: z.object({ ...bookkeeping.shape, tables, uncounted: tables, memory: mode.memory.schema }),
  };
}

export const ARCHIVE_SUFFIX = '-finished';

/** A stranded table can still expire and be erased. */
export type Archived<Seated> = Versioned &
  ({ readonly table: Seated; readonly isStranded?: undefined } | { readonly table: Table; readonly isStranded: true });

/** A finished table, under `<place>/<table id>`. */
export function archiveDocument<Seated extends Table, Memory>(
  mode: StoredMode<Seated, Memory>,
  migrate: Migrate,
): DocumentKind<Archived<Seated>> {
  return {
    name: mode.name + ARCHIVE_SUFFIX,
    version: 2,
    migrations: { 1: (table) => ({ table: inEnglish(table), tableVersion: 1 }) },
    upgrade: upgrader(mode, (stored) => {
      const saved = savedTable.parse(stored);
      const table = migrate(saved);
      return table ? { tableVersion: mode.version, table } : { ...saved, isStranded: true };
    }),
    isForeign: mode.isUnplugged,
    schema: z.union([
      savedTable.extend({ isStranded: z.literal(true) }),
      z.object({ tableVersion: z.int(), table: mode.schema }),
    ]),
  };
}
