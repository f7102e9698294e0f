import { existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { OperatorError } from '../../operator-error.js';
import { type Backend, throughKeyv } from '../backend.js';
import { SqliteAdapter } from './sqlite-adapter.js';

const IN_MEMORY = ':memory:';
/** Short, because libsql waits on the main thread. */
const BUSY_TIMEOUT = 250;

/** A lock whose handle is garbage collected is released. */
const heldLocks = new Set<Database.Database>();

export function openSqlite(path: string, isWriter: boolean): Backend {
  const isFile = path !== IN_MEMORY;
  if (isFile && !existsSync(path)) {
    if (!isWriter) throw new OperatorError(`There is no store at ${path}. Check STORE_URL and the working folder.`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  if (isFile && !statSync(path).isFile()) throw new Error('it is not a file');
  const unlock = isFile && isWriter ? lockFile(path) : undefined;
  try {
    const adapter = new SqliteAdapter(new Database(isFile ? realpathSync(path) : path, { timeout: BUSY_TIMEOUT }));
    return {
      ...throughKeyv(adapter),
      keys: (prefix, cursor) => adapter.keys(prefix, cursor),
      close: () => adapter.disconnect().finally(unlock),
    };
  } catch (error) {
    unlock?.();
    throw error;
  }
}

/** SQLite lets a second writer in, so an open transaction on a file of its own keeps it out. It ends with the process. */
function lockFile(path: string): () => void {
  const lock = new Database(`${realpathSync(path)}.lock`, { timeout: BUSY_TIMEOUT });
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!(error instanceof Database.SqliteError) || error.code !== 'SQLITE_BUSY') throw error;
    throw new OperatorError(
      `Another Parlor process is using ${path}. Stop it first, or run this one in another folder or on another STORE_URL.`,
    );
  }
  heldLocks.add(lock);
  return () => {
    heldLocks.delete(lock);
    lock.exec('COMMIT');
    lock.close();
  };
}
