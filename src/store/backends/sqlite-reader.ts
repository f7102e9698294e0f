import type Database from 'libsql';
import { type Backend, keyRange, orderedPage, PAGE_SIZE } from '../backend.js';
import { RECORDS_AT_ONCE, type Snapshot } from '../snapshot.js';

export const CREATE_TABLE = 'CREATE TABLE IF NOT EXISTS parlor (key TEXT PRIMARY KEY, value TEXT NOT NULL)';
export const SET = 'INSERT INTO parlor VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value';
export const DELETE = 'DELETE FROM parlor WHERE key = ?';
/** As bytes, because libsql aborts the process on text that is not UTF-8. */
const VALUE = 'CAST(value AS BLOB)';

export function textReader(database: Database.Database): (key: string) => string | undefined {
  const get = database.prepare(`SELECT ${VALUE} FROM parlor WHERE key = ?`).raw();
  return (key) => (get.get([key]) as [Buffer] | undefined)?.[0].toString();
}

export function sqliteReads(database: Database.Database): Pick<Backend, 'get' | 'keys'> {
  const read = textReader(database);
  const keys = database
    .prepare(`SELECT key FROM parlor WHERE key >= ?1 AND key < ?2 AND key != ?3 ORDER BY key LIMIT ${PAGE_SIZE}`)
    .raw();
  return {
    get: async (key) => read(key),
    keys: async (prefix, cursor) => orderedPage((keys.all(keyRange(prefix, cursor)) as [string][]).map(([key]) => key)),
  };
}

/** A transaction that only reads, which holds up no writer. */
export function sqliteSnapshot(database: Database.Database): Snapshot {
  const after = database
    .prepare(`SELECT key, ${VALUE} FROM parlor WHERE key > ? ORDER BY key LIMIT ${RECORDS_AT_ONCE}`)
    .raw();
  database.exec('BEGIN');
  const [[size]] = database.prepare('SELECT count(*) FROM parlor').raw().all() as [[number]];
  return {
    size,
    get: sqliteReads(database).get,
    async after(last) {
      const rows = after.all([last]) as [string, ArrayBuffer][];
      return rows.map(([key, bytes]) => ({ key, value: Buffer.from(bytes).toString() }));
    },
    async close() {
      if (database.inTransaction) database.exec('ROLLBACK');
    },
  };
}
