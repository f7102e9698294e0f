import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../clock.js';
import type { Backend } from '../backend.js';
import { BUSY_TIMEOUT } from './sqlite-lock.js';
import { CREATE_TABLE, DELETE, SET, sqliteReads } from './sqlite-reader.js';

/** How long deleted and overwritten text may stay in the write-ahead log. */
const SCRUB_AFTER_DELETE = 1 * SECOND;
const SCRUB_AFTER_WRITE = 10 * SECOND;
const TRIAL_KEY = '_probe';
/** In characters: the rooms of about two hundred games that are being played. */
const MOST_REMEMBERED = 2 ** 20;

interface Batch {
  /** `undefined` deletes. */
  readonly changes: Map<string, string | undefined>;
  readonly committed: Promise<void>;
}

/** A keyv adapter for libsql. The writes of one turn of the event loop share a transaction, and so one disk sync. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  readonly keys: Backend['keys'];
  readonly #get: Backend['get'];
  readonly #database: Database.Database;
  readonly #statements: Record<'set' | 'delete' | 'checkpoint', Database.Statement>;
  /** What was committed lately, which the next move reads again. Nobody else writes to the file. */
  readonly #written = new LRUCache<string, string>({
    maxSize: MOST_REMEMBERED,
    maxEntrySize: MOST_REMEMBERED / 16,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  #batch: Batch | undefined;
  #scrub: { readonly timer: NodeJS.Timeout; readonly delay: number } | undefined;

  constructor(database: Database.Database) {
    super();
    database.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      ${CREATE_TABLE}`);
    this.#database = database;
    ({ get: this.#get, keys: this.keys } = sqliteReads(database));
    this.#statements = {
      set: database.prepare(SET),
      delete: database.prepare(DELETE),
      checkpoint: database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw(),
    };
    // A process that was killed left its log behind.
    this.#scrubWithin(SCRUB_AFTER_DELETE);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (this.#written.get(key) ?? (await this.#get(key))) as StoredData<Value> | undefined;
  }

  set(key: string, text: string): Promise<void> {
    return this.#change(key, text);
  }

  async delete(key: string): Promise<boolean> {
    await this.#change(key, undefined);
    return true;
  }

  async clear(): Promise<void> {
    this.#written.clear();
    this.#database.exec('DELETE FROM parlor');
  }

  /** Takes this much room on the disk, and leaves no record. */
  tryWrite(size: number): void {
    this.#commit([
      [TRIAL_KEY, ' '.repeat(size)],
      [TRIAL_KEY, undefined],
    ]);
    this.#scrubWithin(SCRUB_AFTER_WRITE);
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
      this.#commit([...changes]);
    });
    return { changes, committed };
  }

  #commit(changes: readonly (readonly [string, string | undefined])[]): void {
    const isShared = changes.length > 1;
    try {
      if (isShared) this.#database.exec('BEGIN IMMEDIATE');
      for (const [key, text] of changes) {
        if (text === undefined) this.#statements.delete.run([key]);
        else this.#statements.set.run([key, text]);
      }
      if (isShared) this.#database.exec('COMMIT');
    } catch (error) {
      this.#written.clear();
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
    // With no text, this forgets the key.
    for (const [key, text] of changes) this.#written.set(key, text);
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
    // Waiting for a reader, such as a backup, would hold up every player.
    this.#database.exec('PRAGMA busy_timeout = 0');
    try {
      const [[blocked]] = this.#statements.checkpoint.all() as [[number]];
      return blocked === 0;
    } catch {
      return false;
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}`);
    }
  }
}
