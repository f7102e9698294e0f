import { resolve } from 'node:path';
import { hideCredentials, type Log } from '../../log.js';
import { OperatorError } from '../../operator-error.js';
import type { Backend } from '../backend.js';
import type { ClaimedShards } from '../claims.js';
import { ServerBackend, type ServerOptions } from './server.js';

const SQLITE = 'sqlite://';

/** Loads only the driver that the URL needs. */
export async function openBackend(url: string, options: ServerOptions): Promise<Backend> {
  try {
    if (url.startsWith(SQLITE)) {
      const { openSqlite } = await import('./sqlite.js');
      // Not parsed as a URL, which would take the first folder for a host.
      return openSqlite(url.slice(SQLITE.length), options.claim !== undefined);
    }
    const dial = url.startsWith('redis')
      ? (await import('./redis.js')).dialRedis(url)
      : (await import('./postgres.js')).dialPostgres(url);
    return await new ServerBackend(dial, options).open();
  } catch (error) {
    throw storeTrouble(url, error);
  }
}

/** Opens the back end for one piece of work. With no claim, that work only reads. */
export async function withBackend<Result>(
  { url, log }: { readonly url: string; readonly log: Log },
  claim: ClaimedShards | undefined,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  const backend = await openBackend(url, { claim, log });
  try {
    return await work(backend);
  } catch (error) {
    throw storeTrouble(url, error);
  } finally {
    await backend.close();
  }
}

/** Any failure of the store, as one line for the operator. */
export function storeTrouble(url: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  // A host with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ').replace(/\.$/, '');
  return new OperatorError(hideCredentials(`The store at ${placeOf(url)} cannot be used: ${reason}. Check STORE_URL.`));
}

/** Where a store is, for the operator: without a password, and whatever the working folder. */
export function placeOf(url: string): string {
  if (!url.startsWith(SQLITE)) return url.replace(/\/\/.*@/, '//').replace(/[?#].*/, '');
  const path = url.slice(SQLITE.length);
  return SQLITE + (path === ':memory:' ? path : resolve(path));
}
