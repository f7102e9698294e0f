// SQLite lets a second writer in, so an open transaction on a file of its own keeps it out. It ends with the process.
import { existsSync, realpathSync } from 'node:fs';
import Database from 'libsql';
import { OperatorError } from '../../operator-error.js';

/** Short, because libsql waits on the main thread. */
export const BUSY_TIMEOUT = 250;

/** A lock whose handle is garbage collected is released. */
const heldLocks = new Set<Database.Database>();

const lockPath = (path: string): string => `${realpathSync(path)}.lock`;

/** False if another holds the lock. */
function tryTo(lock: Database.Database, sql: string): boolean {
  try {
    lock.exec(sql);
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

export function lockFile(path: string): () => void {
  const lock = new Database(lockPath(path), { timeout: BUSY_TIMEOUT });
  if (!tryTo(lock, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')) {
    lock.close();
    throw new OperatorError(
      `Another Parlor process is using ${path}. Stop it first, or run this one in another folder or on another STORE_URL.`,
    );
  }
  heldLocks.add(lock);
  return () => {
    heldLocks.delete(lock);
    // A commit would write the file's first page, for which the disk may have no room.
    lock.exec('ROLLBACK');
    lock.close();
  };
}

/** It only reads the lock's file, for less time than a bot that is starting waits. */
export function isLocked(path: string): boolean {
  if (!existsSync(path) || !existsSync(lockPath(path))) return false;
  const lock = new Database(lockPath(path));
  try {
    return !tryTo(lock, 'PRAGMA schema_version');
  } finally {
    lock.close();
  }
}
