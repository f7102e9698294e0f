import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  statfsSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'libsql';
import { type OpenBackend, throughKeyv } from '../backend.js';
import { LEAST_ROOM } from '../failed-writes.js';
import { blockedWrite } from '../trouble.js';
import { SqliteAdapter } from './sqlite-adapter.js';
import { BUSY_TIMEOUT, isLocked, lockFile } from './sqlite-lock.js';
import { CREATE_TABLE, sqliteReads, sqliteSnapshot } from './sqlite-reader.js';

const IN_MEMORY = ':memory:';

export function openSqlite(path: string, isWriter: boolean): OpenBackend {
  if (path !== IN_MEMORY && existsSync(path) && !statSync(path).isFile()) throw new Error('it is not a file');
  return isWriter ? openWriter(path) : openReader(path);
}

const openFile = (path: string): Database.Database => new Database(realpathSync(path), { timeout: BUSY_TIMEOUT });

function openWriter(path: string): OpenBackend {
  const isFile = path !== IN_MEMORY;
  checkAccess(path);
  if (isFile && !existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  const unlock = isFile ? lockFile(path) : undefined;
  try {
    const database = isFile ? openFile(path) : new Database(IN_MEMORY);
    const adapter = new SqliteAdapter(database);
    return {
      ...throughKeyv(adapter),
      keys: adapter.keys,
      async probe(size) {
        // A privileged user may write beyond the free space, so only a write can tell.
        if (size > 0 || isDiskFull(path)) adapter.tryWrite(Math.max(size, LEAST_ROOM));
      },
      isInUse: async () => true,
      risks: async () => [],
      snapshot: async () => sqliteSnapshot(database),
      close: () => adapter.disconnect().finally(unlock),
    };
  } catch (error) {
    unlock?.();
    throw error;
  }
}

/** It creates and changes nothing. A store that no bot has made yet reads as an empty one. */
function openReader(path: string): OpenBackend {
  const database = openIfMade(path) ?? emptyDatabase();
  const refuse = (): Promise<never> => Promise.reject(new Error('The store was opened only to read'));
  return {
    ...sqliteReads(database),
    set: refuse,
    delete: refuse,
    async probe() {
      checkAccess(path);
      if (isDiskFull(path)) throw blockedWrite('ENOSPC', 'no space left on its disk');
    },
    isInUse: async () => isLocked(path),
    risks: async () => [],
    snapshot: async () => sqliteSnapshot(database),
    close: async () => void database.close(),
  };
}

function openIfMade(path: string): Database.Database | undefined {
  if (path === IN_MEMORY || !existsSync(path)) return undefined;
  try {
    const database = openFile(path);
    if (database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'parlor'").all().length > 0) return database;
    database.close();
    return undefined;
  } catch (error) {
    // Even a reader needs a log beside the file, and SQLite only says that it cannot open it.
    checkAccess(path);
    throw error;
  }
}

function emptyDatabase(): Database.Database {
  const database = new Database(IN_MEMORY);
  database.exec(CREATE_TABLE);
  return database;
}

/** The file, or else the nearest folder above it. */
function existing(path: string): string {
  const absolute = resolve(path);
  return existsSync(absolute) || dirname(absolute) === absolute ? absolute : existing(dirname(absolute));
}

/** SQLite opens a file that it may not write without a word, and needs the folder too, for its log. */
function checkAccess(path: string): void {
  if (path === IN_MEMORY) return;
  for (const place of existsSync(path) ? [path, dirname(realpathSync(path))] : [existing(path)]) {
    try {
      accessSync(place, constants.W_OK);
    } catch {
      throw blockedWrite('EROFS', `this user cannot write ${place}`);
    }
  }
}

function isDiskFull(path: string): boolean {
  if (path === IN_MEMORY) return false;
  const { blocks, bavail, bsize } = statfsSync(existing(path));
  // Some file systems give no figures.
  return blocks > 0 && bavail * bsize < LEAST_ROOM;
}
