import { Socket } from 'node:net';
import pg from 'pg';
import { SECOND } from '../../clock.js';
import { within } from '../../deadline.js';
import { StoreError } from '../documents.js';
import { TIMING } from './connection.js';

const POOL_SIZE = 4;
/** Below the store's own timeout, so that the server calls off a slow write before it becomes uncertain. */
const STATEMENT_TIMEOUT = 6 * SECOND;
/** The classes of error with which the server ends a session, perhaps just after a commit. */
const SESSION_ENDED = /^(08|57P)/;

export type Query = <Row extends pg.QueryResultRow>(sql: string, values?: unknown[]) => Promise<Row[]>;

export interface Transaction {
  readonly query: Query;
  /** Keeps nothing of it, and never fails. */
  rollBack(): Promise<void>;
}

export interface Pool {
  readonly query: Query;
  begin(mode?: string): Promise<Transaction>;
  close(): Promise<void>;
}

export function openPool(connectionString: string, onLost: (error: Error) => void): Pool {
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

  const queryOn =
    (client: pg.PoolClient): Query =>
    async (sql, values) => {
      if (pool.ending) throw new StoreError('unavailable', 'PostgreSQL is away');
      try {
        return (await client.query(sql, values)).rows;
      } catch (cause) {
        if (cause instanceof pg.DatabaseError && !SESSION_ENDED.test(cause.code ?? '')) throw cause;
        throw new StoreError('uncertain', 'PostgreSQL went away during a call', { cause });
      }
    };

  return {
    async query<Row extends pg.QueryResultRow>(sql: string, values?: unknown[]) {
      const client = await pool.connect();
      return queryOn(client)<Row>(sql, values).finally(() => client.release());
    },
    async begin(mode = '') {
      const client = await pool.connect();
      const query = queryOn(client);
      await query(`BEGIN ${mode}`).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      const rollBack = (): Promise<void> =>
        within(STATEMENT_TIMEOUT, query('ROLLBACK'), () => new Error('No answer')).then(
          () => client.release(),
          () => client.release(true),
        );
      return { query, rollBack };
    },
    async close() {
      await within(SECOND, pool.end(), () => new Error('No answer')).catch(() => {});
      for (const socket of sockets) socket.destroy();
    },
  };
}
