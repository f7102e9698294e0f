import { OperatorError } from '../operator-error.js';
import { type Backend, scanKeys } from './backend.js';
import { type Cipher, keyIdOf } from './cipher.js';

/** The one record that every store has. It is sealed like any other, so it shows which STORE_KEY is right. */
export const HEADER_KEY = '_store';
const HEADER = '{"format":1}';

/** Refuses a store that this process would misread. Says whether the header is there. */
export async function checkHeader(backend: Backend, cipher: Cipher): Promise<boolean> {
  const header = await backend.get(HEADER_KEY);
  // A Redis that restarts without its data loses the header, and the running bot writes on.
  const sample = header ?? (await anyValue(backend));
  if (sample !== undefined) checkKey(keyIdOf(sample), cipher.keyId);
  const text = header === undefined ? undefined : cipher.open(HEADER_KEY, header);
  if (text !== HEADER && text?.startsWith('{"format":')) {
    throw new OperatorError('The store was written by a newer release of Parlor. Upgrade, or restore a backup.');
  }
  return text === HEADER;
}

export function writeHeader(backend: Backend, cipher: Cipher): Promise<void> {
  return backend.set(HEADER_KEY, cipher.seal(HEADER_KEY, HEADER));
}

async function anyValue(backend: Backend): Promise<string | undefined> {
  for await (const key of scanKeys(backend, '')) return backend.get(key);
  return undefined;
}

function checkKey(stored: string | undefined, given: string | undefined): void {
  if (stored === given) return;
  if (given === undefined) throw new OperatorError('The store is encrypted. Set STORE_KEY to its key.');
  throw new OperatorError(
    stored === undefined
      ? 'STORE_KEY is set, but the store is not encrypted. To encrypt it, run "parlor backup FILE" without the key, ' +
          'then "parlor restore FILE" with the key and an empty store.'
      : 'STORE_KEY is not the key that the store is encrypted with. Nothing was changed.',
  );
}
