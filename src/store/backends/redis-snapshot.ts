// Redis cannot be read as of one moment without stopping it. So its keys are copied to a file while it tells of
// each write, and what changed is copied again. No game spans two scopes, so each scope has a moment of its own.
import { join } from 'node:path';
import Database from 'libsql';
import pLimit from 'p-limit';
import { SECOND } from '../../clock.js';
import { OperatorError } from '../../operator-error.js';
import type { Backend } from '../backend.js';
import { batches, RECORDS_AT_ONCE, type Snapshot } from '../snapshot.js';
import { timely } from './connection.js';
import { type ChangeFeed, followChanges } from './redis-changes.js';
import { CREATE_TABLE, DELETE, SET, sqliteSnapshot } from './sqlite-reader.js';

const SCOPES_AT_ONCE = 32;
const LONGEST_CHASE = 30 * SECOND;
const OWN_SNAPSHOT = "stop the bot for the backup, or use Redis's own snapshot (BGSAVE)";

export interface RedisSource extends Pick<Backend, 'keys'> {
  readonly url: string;
  /** Reads the keys in one instant. */
  values(keys: string[]): Promise<(string | null)[]>;
  isInUse(): Promise<boolean>;
}

type Copy = (keys: string[]) => Promise<void>;

/** A key is `<kind>:<scope>`, and perhaps more after a slash. */
const scopeOf = (key: string): string => /:([^:/]*)(\/|$)/.exec(key)?.[1] ?? '';

/** Memory holds only the names of the keys that are written meanwhile. */
export async function redisSnapshot(source: RedisSource, folder: string): Promise<Snapshot> {
  const changed = new Map<string, Set<string>>();
  const feed = await followChanges(source.url, (key) => {
    changed.set(scopeOf(key), (changed.get(scopeOf(key)) ?? new Set<string>()).add(key));
  });
  try {
    if (!feed) await requireStopped(source);
    const { copy, finish } = openCopy(source, folder);
    let cursor: string | undefined;
    do {
      const page = await timely(source.keys('', cursor));
      for await (const keys of batches(page.keys)) await copy(keys);
      cursor = page.next;
    } while (cursor !== undefined);
    if (feed) {
      await feed.caughtUp();
      // The copy of every other scope is as Redis holds it now.
      await pLimit(SCOPES_AT_ONCE).map([...changed.values()], (keys) => catchUp(keys, copy, feed));
    } else {
      await requireStopped(source);
    }
    return finish();
  } finally {
    feed?.close();
  }
}

/**
 * Copies a scope's changed keys, a set to which the feed keeps adding, until all that changed around one read were
 * among the keys of that read. The copy of the scope is then as Redis held it in that instant.
 */
async function catchUp(changed: Set<string>, copy: Copy, feed: ChangeFeed): Promise<void> {
  const deadline = performance.now() + LONGEST_CHASE;
  let lastRead: string[] = [];
  do {
    if (performance.now() > deadline) {
      throw new OperatorError(`One server's games change faster than they can be copied. Try again, ${OWN_SNAPSHOT}.`);
    }
    // What changed lately is likely to change next, so the last read takes that along.
    const keys = [...lastRead.filter((key) => !changed.has(key)), ...changed];
    const earlier = keys.slice(0, -RECORDS_AT_ONCE).filter((key) => changed.has(key));
    lastRead = keys.slice(-RECORDS_AT_ONCE);
    changed.clear();
    for await (const some of batches(earlier)) await copy(some);
    await copy(lastRead);
    await feed.caughtUp();
  } while ([...changed].some((key) => !lastRead.includes(key)));
}

async function requireStopped(source: RedisSource): Promise<void> {
  if (!(await timely(source.isInUse()))) return;
  throw new OperatorError(
    `A backup beside a running bot needs Redis 6 or later, and a user who may run CLIENT TRACKING. Allow that, ${OWN_SNAPSHOT}.`,
  );
}

function openCopy(source: RedisSource, folder: string): { copy: Copy; finish(): Snapshot } {
  const database = new Database(join(folder, 'redis.sqlite'));
  // It is thrown away after any failure, so it needs no journal.
  database.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; ${CREATE_TABLE}`);
  const [set, remove] = [database.prepare(SET), database.prepare(DELETE)];
  return {
    async copy(keys) {
      const values = await timely(source.values(keys));
      for (const [index, key] of keys.entries()) {
        if (values[index] === null) remove.run([key]);
        else set.run([key, values[index]]);
      }
    },
    finish() {
      database.exec('COMMIT');
      const snapshot = sqliteSnapshot(database);
      return { ...snapshot, close: () => snapshot.close().finally(() => database.close()) };
    },
  };
}
