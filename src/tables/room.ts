import { z } from 'zod';
import type { DocumentKind } from '../store/documents.js';
import { IDLE_LIMIT, RETENTION, type Table, type TableKind } from './table.js';

/** The stored document of one channel and one kind of game. */
export interface Room<Seated, Memory> {
  readonly tables: readonly Seated[];
  /** Finished, and not yet both counted and archived. One write ends a game and lists it here. */
  readonly uncounted: readonly Seated[];
  /** The newest first. */
  readonly finished: readonly { readonly id: string; readonly players: readonly string[]; readonly at: number }[];
  readonly memory: Memory;
  readonly touchedAt: number;
}

const storedTables = z.looseObject({ tables: z.array(z.unknown()), uncounted: z.array(z.unknown()) });

export function roomDocument<Seated extends Table, Memory>(
  kind: TableKind<Seated, Memory>,
): DocumentKind<Room<Seated, Memory>> {
  const migrations = Object.entries(kind.migrations ?? {}).map(([version, migrate]) => [
    version,
    (older: unknown): unknown => {
      const room = storedTables.parse(older);
      return { ...room, tables: room.tables.map(migrate), uncounted: room.uncounted.map(migrate) };
    },
  ]);
  return {
    name: kind.name,
    version: kind.version,
    migrations: Object.fromEntries(migrations),
    schema: z.object({
      tables: z.array(kind.schema),
      uncounted: z.array(kind.schema),
      finished: z.array(z.object({ id: z.string(), players: z.array(z.string()), at: z.number() })),
      memory: kind.memory.schema,
      touchedAt: z.number(),
    }),
  };
}

/** A finished table, under `<place>/<table id>`. */
export function archiveDocument<Seated extends Table, Memory>(kind: TableKind<Seated, Memory>): DocumentKind<Seated> {
  return { name: `${kind.name}-finished`, version: kind.version, schema: kind.schema, migrations: kind.migrations };
}

/** A room as a decision sees and changes it. Nothing is saved until the decision is made, and not if it refuses. */
export class Draft<Seated extends Table, Memory = null> {
  readonly now: number;
  readonly #kind: TableKind<Seated, Memory>;
  #room: Room<Seated, Memory>;

  /** Leaves out whatever has run out of time. */
  constructor(kind: TableKind<Seated, Memory>, stored: Room<Seated, Memory> | undefined, now: number) {
    const room = stored ?? { tables: [], uncounted: [], finished: [], memory: kind.memory.initial, touchedAt: now };
    this.now = now;
    this.#kind = kind;
    this.#room = {
      ...room,
      tables: room.tables.filter((table) => now < (kind.closesAt?.(table) ?? table.touchedAt + IDLE_LIMIT)),
      finished: room.finished.filter(({ at }) => now < at + RETENTION),
    };
  }

  get room(): Room<Seated, Memory> {
    return this.#room;
  }

  /** The running tables, the oldest first. */
  get tables(): readonly Seated[] {
    return this.#room.tables;
  }

  get memory(): Memory {
    return this.#room.memory;
  }

  find(id: string): Seated | undefined {
    return this.tables.find((table) => table.id === id);
  }

  /** Adds or replaces a table, and returns it with its new revision. A table that is over frees its seats. */
  put(changed: Seated): Seated {
    const table = { ...changed, revision: changed.revision + 1, touchedAt: this.now };
    const index = this.tables.findIndex(({ id }) => id === table.id);
    if (this.#kind.isOver(table)) this.#finish(table);
    else this.#change({ tables: index < 0 ? [...this.tables, table] : this.tables.with(index, table) });
    return table;
  }

  /** Removes a table without a result or a record. */
  drop(id: string): void {
    this.#change({ tables: this.tables.filter((table) => table.id !== id) });
  }

  remember(memory: Memory): void {
    this.#change({ memory });
  }

  #finish(table: Seated): void {
    const entry = { id: table.id, players: this.#kind.players(table), at: this.now };
    this.drop(table.id);
    this.#change({
      uncounted: [...this.#room.uncounted, { ...table, names: {} }],
      finished: [entry, ...this.#room.finished].slice(0, this.#kind.remembersFinished),
    });
  }

  #change(changes: Partial<Room<Seated, Memory>>): void {
    this.#room = { ...this.#room, ...changes, touchedAt: this.now };
  }
}
