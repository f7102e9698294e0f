import { Socket } from 'node:net';
import { KeyvPostgres } from '@keyv/postgres';
import pg from 'pg';
import { SECOND } from '../../clock.js';
import { keyRange, orderedPage, PAGE_SIZE, throughKeyv } from '../backend.js';
import { within } from '../deadline.js';
import { StoreError } from '../documents.js';
import { type Dial, type Peer, TIMING } from './connection.js';

const POOL_SIZE = 4;
/** Below the store's own timeout, so that the server calls off a slow write before it becomes uncertain. */
const STATEMENT_TIMEOUT = 6 * SECOND;
/** The classes of error with which the server ends a session, perhaps just after a commit. */
const SESSION_ENDED = /^(08|57P)/;

const PEERS = `
  SELECT pid AS id, application_name AS name,
    COALESCE(EXTRACT(EPOCH FROM now() - state_change) * 1000, 0)::float AS idle
  FROM pg_stat_activity WHERE datname = current_database()`;
const KEYS = `
  SELECT key FROM public.parlor WHERE key >= $1 AND key < $2 AND key <> $3
  ORDER BY key LIMIT ${PAGE_SIZE}`;
const RISKS = `SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`;

interface Session {
  query<Row extends pg.QueryResultRow>(sql: string, values?: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

export function dialPostgres(url: string): Dial {
  return (name, onLost) => {
    // In the URL, and last, because pg prefers that to any other way of naming a connection.
    const { query, close } = openPool(`${url}${url.includes('?') ? '&' : '?'}application_name=${name}`, onLost);
    const ready = checkEncoding(query).then(() => createTable(query));

    return {
      ...throughKeyv(adapterFor(query, ready)),
      ready,
      close,
      async keys(prefix, cursor) {
        const rows = await query<{ key: string }>(KEYS, keyRange(prefix, cursor));
        return orderedPage(rows.map(({ key }) => key));
      },
      peers: () => query<Peer>(PEERS),
      evict: async ({ id }) => void (await query('SELECT pg_terminate_backend($1)', [id])),
      async risks() {
        const rows = await query<{ name: string }>(RISKS);
        return rows.map(({ name }) => `PostgreSQL can lose moves with "${name} = off": set it to on`);
      },
    };
  };
}

/** The adapter's own pool is global and has no error listener, so a server restart would end the process. */
function adapterFor(query: Session['query'], ready: Promise<void>): KeyvPostgres {
  class PooledAdapter extends KeyvPostgres {
    override async connect(): Promise<Session['query']> {
      await ready;
      return query;
    }
  }
  return new PooledAdapter({ table: 'parlor' });
}

async function checkEncoding(query: Session['query']): Promise<void> {
  const [row] = await query<{ server_encoding: string }>('SHOW server_encoding');
  if (row?.server_encoding === 'UTF8' || row?.server_encoding === 'SQL_ASCII') return;
  throw new Error('the database must have the encoding UTF8, as players write in any alphabet');
}

/** Before the adapter would: scanning by prefix needs keys in the order of their bytes. */
async function createTable(query: Session['query']): Promise<void> {
  try {
    await query('CREATE TABLE IF NOT EXISTS public.parlor (key text COLLATE "C" PRIMARY KEY, value text NOT NULL)');
  } catch (error) {
    // Another shard may have been quicker, and a role that may not create the table may still use it.
    if (!(error instanceof pg.DatabaseError)) throw error;
    await query('SELECT FROM public.parlor LIMIT 0').catch(() => Promise.reject(error));
  }
}

function openPool(connectionString: string, onLost: (error: Error) => void): Session {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString,
    max: POOL_SIZE,
    // Connections carry the claim, so idle ones stay.
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: TIMING.connect,
    statement_timeout: STATEMENT_TIMEOUT,
    stream() {
      const socket = new Socket();
      sockets.add(socket);
      return socket.once('close', () => sockets.delete(socket));
    },
  });
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost));

  return {
    async query(sql, values) {
      const client = await pool.connect();
      try {
        if (pool.ending) throw new StoreError('unavailable', 'PostgreSQL is away');
        return (await client.query(sql, values)).rows;
      } catch (cause) {
        const isRefusal = cause instanceof pg.DatabaseError && !SESSION_ENDED.test(cause.code ?? '');
        if (isRefusal || cause instanceof StoreError) throw cause;
        throw new StoreError('uncertain', 'PostgreSQL went away during a call', { cause });
      } finally {
        client.release();
      }
    },
    async close() {
      await within(SECOND, pool.end(), () => new Error('No answer')).catch(() => {});
      for (const socket of sockets) socket.destroy();
    },
  };
}
