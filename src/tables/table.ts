import { randomInt } from 'node:crypto';
import { type ZodType, z } from 'zod';
import { DAY } from '../clock.js';
import type { Result } from './standings/ledger.js';

/** A table that nobody touches for this long is closed. */
export const IDLE_LIMIT = 7 * DAY;
/** How long a finished game, and what a quiet channel remembers, are kept. */
export const RETENTION = 30 * DAY;

export const STYLES = ['image', 'text'] as const;
export type Style = (typeof STYLES)[number];

/** What every table has. Spread it into a game's schema. */
export const tableFields = {
  id: z.string(),
  /** Rises with every change. */
  revision: z.int(),
  style: z.enum(STYLES),
  touchedAt: z.number(),
  /** Every name in the table lives here, by user id or by seat, and is erased when the game ends. */
  names: z.record(z.string(), z.string()),
};

export type Table = z.infer<z.ZodObject<typeof tableFields>>;

/** A user as an interaction names them. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

/** What a channel remembers between games of one kind. */
export interface MemoryKind<Memory> {
  readonly schema: ZodType<Memory>;
  readonly initial: Memory;
}

export const NO_MEMORY: MemoryKind<null> = { schema: z.null(), initial: null };

/** All that rooms need to know about one game's tables. */
export interface TableKind<Seated extends Table, Memory = null> {
  /** The start of its keys. */
  readonly name: string;
  readonly version: number;
  readonly schema: ZodType<Seated>;
  /** Entry `n` turns a table of version `n` into one of version `n + 1`. */
  readonly migrations?: Readonly<Record<number, (older: unknown) => unknown>>;
  /** It must hold no user id. */
  readonly memory: MemoryKind<Memory>;
  /** How many of a channel's finished games can still be found without their id. */
  readonly remembersFinished: number;
  /** Its rooms belong to one player each: see `privatePlace`. */
  readonly private?: boolean;
  isOver(table: Seated): boolean;
  /** Every user whose id is in the table. */
  players(table: Seated): readonly string[];
  /** What a finished table adds to the standings, if anything. */
  result(table: Seated): Result | undefined;
  /** When an unfinished table is dropped. By default, after {@link IDLE_LIMIT}. */
  closesAt?(table: Seated): number;
  /** The table with no trace of a player, if it can go on without them. By default it is erased. */
  without?(table: Seated, userId: string): Seated | undefined;
}

const ID_LENGTH = 9;

/** The common fields of a new table. Putting it in a room gives it its revision and time. */
export function newTable(style: Style, people: readonly Person[]): Table {
  const id = randomInt(36 ** ID_LENGTH)
    .toString(36)
    .padStart(ID_LENGTH, '0');
  return { id, revision: 0, style, touchedAt: 0, names: Object.fromEntries(people.map(({ id, name }) => [id, name])) };
}
