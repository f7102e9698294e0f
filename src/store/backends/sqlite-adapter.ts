import { EventEmitter } from 'node:events';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import type Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../clock.js';
import type { Backend } from '../backend.js';
import { BUSY_TIMEOUT } from './sqlite-lock.js';
import { CREATE_TABLE, DELETE, SET, sqliteReads, textReader } from './sqlite-reader.js';

/** How long deleted and overwritten text may stay in the write-ahead log. */
const SCRUB_AFTER_DELETE = 1 * SECOND;
const SCRUB_AFTER_WRITE = 10 * SECOND;
const TRIAL_KEY = '_probe';
/** The rooms of the games that are being played, and a few big servers' standings. Sizes are in characters. */
const REMEMBERED = { max: 400, maxSize: 2 ** 23, sizeCalculation: (text: string) => text.length + 1 };
const LONG_TEXT = 2 ** 17;

interface Batch {
  /** `undefined` deletes. */
  readonly changes: Map<string, string | undefined>;
  readonly committed: Promise<void>;
}

/** A keyv adapter for libsql. The writes of one turn of the event loop share a transaction, and so one disk sync. */
export class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = {};
  readonly keys: Backend['keys'];
  readonly #get: (key: string) => string | undefined;
  readonly #database: Database.Database;
  readonly #statements: Record<'set' | 'delete' | 'checkpoint', Database.Statement>;
  /** What was committed lately, or is slow to read. It cannot go stale, as nobody else writes to the file. */
  readonly #texts = new LRUCache<string, string>(REMEMBERED);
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
    this.#get = textReader(database);
    this.keys = sqliteReads(database).keys;
    this.#statements = {
      set: database.prepare(SET),
      delete: database.prepare(DELETE),
      checkpoint: database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw(),
    };
    // A process that was killed left its log behind.
    this.#scrubWithin(SCRUB_AFTER_DELETE);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const text = this.#texts.get(key) ?? this.#get(key);
    if (text && text.length >= LONG_TEXT) this.#texts.set(key, text);
    return text as StoredData<Value> | undefined;
  }

  set(key: string, text: string): Promise<void> {
    return this.#change(key, text);
  }

  async delete(key: string): Promise<boolean> {
    await this.#change(key, undefined);
    return true;
  }

  async clear(): Promise<void> {
    this.#texts.clear();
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
      this.#texts.clear();
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
      throw error;
    }
    // With no text, this forgets the key.
    for (const [key, text] of changes) this.#texts.set(key, text);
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
