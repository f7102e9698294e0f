// Brings stored tables to their mode's version, each by itself. One that the game cannot bring there is stranded:
// it is kept as it was saved, out of the game's sight, and is tried again at each load.

import { z } from 'zod';
import type { ModeRules } from '../games/mode.js';
import { tableFields } from '../games/table.js';
import type { Log } from '../log.js';
import { recent } from './recent.js';

/** A table of any version. */
export const savedTable = z.object({ tableVersion: z.int(), table: z.looseObject(tableFields) });

type SavedTable = z.infer<typeof savedTable>;

/** Gives the table at its mode's version, or nothing if it is stranded. */
export type Migrate = (saved: SavedTable) => unknown;

export function migrator(
  { name, version, migrations, schema }: Pick<ModeRules, 'name' | 'version' | 'migrations' | 'schema'>,
  log: Log,
): Migrate {
  const logged = recent<true>(10_000);

  function from(tableVersion: number, table: unknown): unknown {
    if (tableVersion === version) return schema.parse(table);
    const migration = migrations?.[tableVersion];
    if (!migration) throw new RangeError(`No migration from version ${tableVersion}`);
    return from(tableVersion + 1, migration(table));
  }

  return ({ tableVersion, table }) => {
    try {
      // A migration may change its argument before it throws.
      return from(tableVersion, structuredClone(table));
    } catch (err) {
      if (!logged.has(table.id)) {
        log.error(
          { err, mode: name, table: table.id, tableVersion },
          'A game could not migrate a table, which is kept as it is',
        );
      }
      logged.set(table.id, true);
      return undefined;
    }
  };
}
