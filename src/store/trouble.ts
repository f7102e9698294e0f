// What a store's failure means, and what the operator can do about it.
import { resolve } from 'node:path';
import { hideCredentials } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { tlsAdvice } from './backends/tls.js';

export const SQLITE = 'sqlite://';

type WriteBlock = 'full' | 'read-only';

/** The codes of the system, SQLite and PostgreSQL, and the first word of Redis's errors. */
const WRITE_BLOCKS: readonly (readonly [WriteBlock, RegExp])[] = [
  // SQLite reports a quota or a limit on file size as an I/O error.
  ['full', /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE|SHMOPEN)|53100|OOM|MISCONF)\b/],
  ['read-only', /^(EROFS|SQLITE_READONLY\w*|25006|42501|READONLY|NOREPLICAS)\b/],
];

const WAYS_OUT: Record<WriteBlock, Record<'sqlite' | 'redis' | 'postgres', string>> = {
  full: {
    sqlite: 'Make room on its disk, or raise the quota.',
    redis: 'Raise its maxmemory, or make room in its memory or on its disk.',
    postgres: "Make room on the server's disk.",
  },
  'read-only': {
    sqlite: 'Let this user write the file and its folder, or point STORE_URL at a disk that takes writes.',
    redis: 'Point STORE_URL at the primary, and see that it takes writes.',
    postgres: 'Point STORE_URL at the primary, and let its user create and write the table public.parlor.',
  },
};

/** The error that began it. A host with several addresses fails once for each. */
function rootOf(error: unknown): NodeJS.ErrnoException {
  if (error instanceof AggregateError) return rootOf(error.errors[0]);
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? rootOf(error.cause) : error;
}

/** Why a store that answers takes no writes, if that is the failure. */
export function writeBlockOf(error: unknown): WriteBlock | undefined {
  const { code, message } = rootOf(error);
  return WRITE_BLOCKS.find(([, pattern]) => pattern.test(code ?? message))?.[0];
}

/** A failure to write that Parlor foresaw, under the code that the store itself would give. */
export function blockedWrite(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** A failed ping, for the health check. */
export function storeProblem(error: unknown): string {
  return `the store is ${writeBlockOf(error) ?? 'down'}`;
}

/** Any failure of the store, as one line for the operator. */
export function storeTrouble(url: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const [root, refused] = [rootOf(error), writeBlockOf(error)];
  const kind = url.startsWith(SQLITE) ? 'sqlite' : url.startsWith('redis') ? 'redis' : 'postgres';
  const reason = root.message.replace(/\s+/g, ' ').replace(/[.: ]+$/, '');
  const line = refused
    ? `is ${refused} (${reason}). ${WAYS_OUT[refused][kind]}`
    : `cannot be used: ${reason}. ${tlsAdvice(url, root) ?? 'Check STORE_URL.'}`;
  return new OperatorError(hideCredentials(`The store at ${locationOf(url)} ${line}`));
}

export function noStore(url: string): OperatorError {
  return new OperatorError(`There is no store at ${locationOf(url)}. Check STORE_URL and the working folder.`);
}

/** Where a store is, for the operator: without a password, and whatever the working folder. */
export function locationOf(url: string): string {
  if (!url.startsWith(SQLITE)) return url.replace(/\/\/.*@/, '//').replace(/[?#].*/, '');
  const path = url.slice(SQLITE.length);
  return SQLITE + (path === ':memory:' ? path : resolve(path));
}
