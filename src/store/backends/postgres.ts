import { randomBytes } from 'node:crypto';
import { KeyvPostgres } from '@keyv/postgres';
import pg from 'pg';
import { keyRange, orderedPage, PAGE_SIZE, throughKeyv } from '../backend.js';
import { RECORDS_AT_ONCE, type Snapshot, type StoredRecord } from '../snapshot.js';
import { blockedWrite } from '../trouble.js';
import { type Dial, type OtherClient, timely } from './connection.js';
import { openPool, type Pool, type Query } from './postgres-pool.js';
import { postgresTls, withQuery } from './tls.js';

const NO_SUCH_TABLE = '42P01';

const PEERS = `
  SELECT pid AS id, application_name AS name,
    COALESCE(EXTRACT(EPOCH FROM now() - state_change) * 1000, 0)::float AS idle
  FROM pg_stat_activity WHERE datname = current_database()`;
const KEYS = `
  SELECT key FROM public.parlor WHERE key >= $1 AND key < $2 AND key <> $3
  ORDER BY key LIMIT ${PAGE_SIZE}`;
const RECORDS = `SELECT key, value FROM public.parlor WHERE key > $1 ORDER BY key LIMIT ${RECORDS_AT_ONCE}`;
const RISKS = `SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`;
const RIGHTS = `
  SELECT current_setting('transaction_read_only') = 'off' AS "takesWrites",
    COALESCE(bool_and(has_table_privilege(to_regclass('public.parlor'), needed)),
      has_schema_privilege('public', 'CREATE')) AS "mayWrite"
  FROM unnest(ARRAY['INSERT', 'UPDATE', 'DELETE']) AS needed`;
/** Short values and long ones are kept in different files, and either may be the one that cannot grow. */
const TRIAL_ROWS = `
  INSERT INTO public.parlor
  SELECT '_probe:' || pg_backend_pid() || ':' || n, CASE n WHEN 0 THEN $1 ELSE left($1, 1500) END
  FROM generate_series(0, 16) AS n`;

export function dialPostgres(url: string): Dial {
  return (name, isWriter, onLost) => {
    // In the URL, and last, because pg prefers that to any other way of naming a connection.
    const pool = openPool(withQuery(postgresTls(url), `application_name=${name}`), onLost);
    const query = isWriter ? pool.query : emptyWithoutTable(pool.query);
    const ready = checkEncoding(query).then(() => (isWriter ? createTable(query) : undefined));

    return {
      ...throughKeyv(adapterFor(query)),
      ready,
      close: pool.close,
      async keys(prefix, cursor) {
        const rows = await query<{ key: string }>(KEYS, keyRange(prefix, cursor));
        return orderedPage(rows.map(({ key }) => key));
      },
      probe: (size) => probe(pool, size),
      snapshot: () => snapshot(pool),
      peers: () => query<OtherClient>(PEERS),
      evict: async ({ id }) => void (await query('SELECT pg_terminate_backend($1)', [id])),
      async risks() {
        const rows = await query<{ name: string }>(RISKS);
        return rows.map(({ name }) => `PostgreSQL can lose moves with "${name} = off": set it to on`);
      },
    };
  };
}

/** A reader creates nothing, so a store that no bot has made yet reads as an empty one. */
function emptyWithoutTable(query: Query): Query {
  return <Row extends pg.QueryResultRow>(sql: string, values?: unknown[]) =>
    query<Row>(sql, values).catch((error: unknown) => {
      if (error instanceof pg.DatabaseError && error.code === NO_SUCH_TABLE) return [];
      throw error;
    });
}

/** The adapter's own pool is global and has no error listener, so a server restart would end the process. */
function adapterFor(query: Query): KeyvPostgres {
  class PooledAdapter extends KeyvPostgres {
    override async connect(): Promise<Query> {
      // It would also create the table, for a reader too.
      return async (sql, values) => (sql.startsWith('CREATE') ? [] : query(sql, values));
    }
  }
  return new PooledAdapter({ table: 'parlor' });
}

async function checkEncoding(query: Query): Promise<void> {
  const [row] = await query<{ server_encoding: string }>('SHOW server_encoding');
  if (row?.server_encoding === 'UTF8' || row?.server_encoding === 'SQL_ASCII') return;
  throw new Error('the database must have the encoding UTF8, as players write in any alphabet');
}

/** Scanning by prefix needs keys in the order of their bytes. */
async function createTable(query: Query): Promise<void> {
  try {
    await query('CREATE TABLE IF NOT EXISTS public.parlor (key text COLLATE "C" PRIMARY KEY, value text NOT NULL)');
  } catch (error) {
    // Another shard may have been quicker, and a role that may not create the table may still use it.
    if (!(error instanceof pg.DatabaseError)) throw error;
    await query('SELECT FROM public.parlor LIMIT 0').catch(() => Promise.reject(error));
  }
}

async function probe(pool: Pool, size: number): Promise<void> {
  const [rights] = await pool.query<{ takesWrites: boolean; mayWrite: boolean }>(RIGHTS);
  if (!rights?.takesWrites) throw blockedWrite('25006', 'transaction_read_only is on');
  if (!rights.mayWrite) throw blockedWrite('42501', 'permission denied');
  if (size === 0) return;
  const { query, rollBack } = await pool.begin();
  // Random, so that it cannot be compressed.
  await query(TRIAL_ROWS, [randomBytes(size).toString('base64').slice(0, size)]).finally(rollBack);
}

async function snapshot(pool: Pool): Promise<Snapshot> {
  const transaction = await timely(pool.begin('ISOLATION LEVEL REPEATABLE READ READ ONLY'));
  const query: Query = (sql, values) => timely(transaction.query(sql, values));
  // Counting reads the whole table.
  await query('SET LOCAL statement_timeout = 0');
  const [counted] = await query<{ size: number }>('SELECT count(*)::float AS size FROM public.parlor');
  return {
    size: counted?.size ?? 0,
    get: async (key) => (await query<StoredRecord>('SELECT value FROM public.parlor WHERE key = $1', [key]))[0]?.value,
    after: (key) => query<StoredRecord>(RECORDS, [key]),
    close: transaction.rollBack,
  };
}
