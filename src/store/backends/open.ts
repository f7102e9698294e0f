import type { Log } from '../../log.js';
import type { OpenBackend } from '../backend.js';
import type { ClaimedShards } from '../claims.js';
import { SQLITE, storeTrouble } from '../trouble.js';
import { ServerBackend, type ServerOptions } from './server.js';

/** Loads only the driver that the URL needs. */
export async function openBackend(url: string, options: ServerOptions): Promise<OpenBackend> {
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
  work: (backend: OpenBackend) => Promise<Result>,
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
