import { OperatorError } from '../operator-error.js';
import { type Backend, scanKeys } from './backend.js';
import { type Cipher, keyIdOf } from './cipher.js';

/** The one record that every store has. It is sealed like any other, so it shows which STORE_KEY is right. */
export const HEADER_KEY = '_store';
const HEADER = '{"format":1}';
/** There from the start of a restore to its end. */
export const RESTORING_KEY = '_restoring';

/** Refuses a store that this process would misread, and gives a new one its header. */
export async function checkHeader(backend: Backend, cipher: Cipher): Promise<void> {
  if ((await readHeader(backend, cipher)) !== HEADER) await writeHeader(backend, cipher);
}

/** Rejects if this process would misread the store. */
export async function readHeader(backend: Backend, cipher: Cipher): Promise<string | undefined> {
  await checkRestored(backend);
  const sample = await sampleRecord(backend);
  if (sample) checkKey(keyIdOf(sample.value), cipher.keyId);
  const header = sample?.key === HEADER_KEY ? cipher.open(HEADER_KEY, sample.value) : undefined;
  checkFormat(header);
  return header;
}

export async function checkRestored(backend: Pick<Backend, 'get'>): Promise<void> {
  if ((await backend.get(RESTORING_KEY)) === undefined) return;
  throw new OperatorError('The store holds half of a backup. Run "parlor restore FILE" again.');
}

export function checkFormat(header: string | undefined): void {
  if (header !== HEADER && header?.startsWith('{"format":')) {
    throw new OperatorError('This data was written by a newer release of Parlor. Upgrade to use it.');
  }
}

export function writeHeader(backend: Backend, cipher: Cipher): Promise<void> {
  return backend.set(HEADER_KEY, cipher.seal(HEADER_KEY, HEADER));
}

/** The header, or else any record: a Redis that restarts empty loses the header, and the running bot writes on. */
export async function sampleRecord(backend: Backend): Promise<{ key: string; value: string } | undefined> {
  const header = await backend.get(HEADER_KEY);
  if (header !== undefined) return { key: HEADER_KEY, value: header };
  for await (const key of scanKeys(backend, '')) {
    const value = await backend.get(key);
    if (value !== undefined) return { key, value };
  }
  return undefined;
}

function checkKey(stored: string | undefined, given: string | undefined): void {
  if (stored === given) return;
  if (given === undefined) throw new OperatorError('The store is encrypted. Set STORE_KEY to its key.');
  throw new OperatorError(
    stored === undefined
      ? 'STORE_KEY is set, but the store is not encrypted. To encrypt it, run "parlor backup FILE", ' +
          'point STORE_URL at an empty store, and run "parlor restore FILE".'
      : 'STORE_KEY is not the key that the store is encrypted with. Nothing was changed.',
  );
}
