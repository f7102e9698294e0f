import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type Database from 'libsql';
import { SECOND } from '../../clock.js';
import { type KeyPage, keyRange, orderedPage, PAGE_SIZE } from '../backend.js';

/** How long deleted and overwritten text may stay in the write-ahead log. */
const SCRUB_AFTER_DELETE = 1 * SECOND;
const SCRUB_AFTER_WRITE = 10 * SECOND;

interface Batch {
  /** `undefined` deletes. */
  readonly changes: Map<string, string | undefined>;
  readonly committed: Promise<void>;
}

/** A keyv adapter for libsql. The writes of one turn of the event loop share a transaction, and so one disk sync. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  readonly #database: Database.Database;
  readonly #statements: Record<'get' | 'set' | 'delete' | 'keys' | 'checkpoint', Database.Statement>;
  #batch: Batch | undefined;
  #scrub: { readonly timer: NodeJS.Timeout; readonly delay: number } | undefined;

  constructor(database: Database.Database) {
    super();
    database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      CREATE TABLE IF NOT EXISTS parlor (key TEXT PRIMARY KEY, value TEXT NOT NULL)`);
    this.#database = database;
    this.#statements = {
      // As bytes, because libsql aborts the process on text that is not UTF-8.
      get: database.prepare('SELECT CAST(value AS BLOB) FROM parlor WHERE key = ?').raw(),
      set: database.prepare('INSERT INTO parlor VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value'),
      delete: database.prepare('DELETE FROM parlor WHERE key = ?'),
      keys: database
        .prepare(`SELECT key FROM parlor WHERE key >= ?1 AND key < ?2 AND key != ?3 ORDER BY key LIMIT ${PAGE_SIZE}`)
        .raw(),
      checkpoint: database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw(),
    };
    // A process that was killed left its log behind.
    this.#scrubWithin(SCRUB_AFTER_DELETE);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const row = this.#statements.get.get([key]) as [Buffer] | undefined;
    return row?.[0].toString() as StoredData<Value> | undefined;
  }

  set(key: string, text: string): Promise<void> {
    return this.#change(key, text);
  }

  async delete(key: string): Promise<boolean> {
    await this.#change(key, undefined);
    return true;
  }

  async clear(): Promise<void> {
    this.#database.exec('DELETE FROM parlor');
  }

  async keys(prefix: string, cursor: string | undefined): Promise<KeyPage> {
    const rows = this.#statements.keys.all(keyRange(prefix, cursor)) as [string][];
    return orderedPage(rows.map(([key]) => key));
  }

  async disconnect(): Promise<void> {
    await this.#batch?.committed.catch(() => {});
    clearTimeout(this.#scrub?.timer);
    this.#truncateLog();
    this.#database.close();
  }

  #change(key: string, text: string | undefined): Promise<void> {
    this.#batch ??= this.#startBatch();
    this.#batch.changes.set(key, text);
    this.#scrubWithin(text === undefined ? SCRUB_AFTER_DELETE : SCRUB_AFTER_WRITE);
    return this.#batch.committed;
  }

  #startBatch(): Batch {
    const changes: Batch['changes'] = new Map();
    const committed = new Promise((resolve) => setImmediate(resolve)).then(() => {
      this.#batch = undefined;
      this.#commit(changes);
    });
    return { changes, committed };
  }

  #commit(changes: Batch['changes']): void {
    const isShared = changes.size > 1;
    try {
      if (isShared) this.#database.exec('BEGIN IMMEDIATE');
      for (const [key, text] of changes) {
        if (text === undefined) this.#statements.delete.run([key]);
        else this.#statements.set.run([key, text]);
      }
      if (isShared) this.#database.exec('COMMIT');
    } catch (error) {
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
  }

  #scrubWithin(delay: number): void {
    if (this.#scrub && this.#scrub.delay <= delay) return;
    clearTimeout(this.#scrub?.timer);
    const timer = setTimeout(() => {
      this.#scrub = undefined;
      if (!this.#truncateLog()) this.#scrubWithin(SCRUB_AFTER_WRITE);
    }, delay);
    this.#scrub = { timer: timer.unref(), delay };
  }

  /** False while another process is reading, or the disk is full. */
  #truncateLog(): boolean {
    try {
      const [[blocked]] = this.#statements.checkpoint.all() as [[number]];
      return blocked === 0;
    } catch {
      return false;
    }
  }
}
