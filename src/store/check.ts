import { createLog, type Log } from '../log.js';
import { type OpenBackend, scanKeys } from './backend.js';
import { ClaimedError, TIMING } from './backends/connection.js';
import { openBackend, withBackend } from './backends/open.js';
import { createCipher } from './cipher.js';
import type { ClaimedShards } from './claims.js';
import { readHeader, sampleRecord } from './header.js';
import { locationOf, noStore, storeTrouble } from './trouble.js';

const SILENT = createLog('silent', process.stderr);

export interface StoreReport {
  /** Where it is, without a password. */
  readonly place: string;
  /** A start would create a `new` store. An `empty` one was started on, and holds no document. */
  readonly state: 'unreachable' | 'new' | 'empty' | 'filled';
  /** Whether a bot is running on it. */
  readonly isInUse: boolean;
  /** What would stop a start: a line each, with the way out. */
  readonly problems: readonly string[];
  /** What in the server's configuration can lose data. */
  readonly risks: readonly string[];
}

/** Looks at a store and its key. It takes no claim, changes nothing and never rejects, so a bot may be running. */
export async function checkStore({ url, key }: { url: string; key?: string | undefined }): Promise<StoreReport> {
  const place = locationOf(url);
  const problems: string[] = [];
  const note = (error: unknown): void => void problems.push(storeTrouble(url, error).message);
  try {
    return await withBackend({ url, log: SILENT }, undefined, async (backend) => {
      const state = await stateOf(backend);
      await readHeader(backend, createCipher(key)).catch(note);
      await backend.probe(0).catch(note);
      return { place, state, isInUse: await backend.isInUse(), problems, risks: await backend.risks() };
    });
  } catch (error) {
    note(error);
    return { place, state: 'unreachable', isInUse: false, problems, risks: [] };
  }
}

/** Whether another process has any of these shards on Redis or PostgreSQL. It tries the claim once, and gives it back. */
export async function isClaimed(url: string, claim: ClaimedShards): Promise<boolean> {
  try {
    await (await openBackend(url, { claim, log: SILENT, timing: { ...TIMING, patience: 0 } })).close();
    return false;
  } catch (error) {
    if (error instanceof ClaimedError) return true;
    throw error;
  }
}

/** Opening a store creates it, which a command that was run in the wrong folder must not do. */
export async function requireStore(url: string, log: Log): Promise<void> {
  if (!(await withBackend({ url, log }, undefined, sampleRecord))) throw noStore(url);
}

async function stateOf(backend: OpenBackend): Promise<StoreReport['state']> {
  if (!(await sampleRecord(backend))) return 'new';
  // The store's own records start with an underscore.
  for await (const key of scanKeys(backend, '')) if (!key.startsWith('_')) return 'filled';
  return 'empty';
}
