import { OperatorError } from '../operator-error.js';
import { type Backend, scanKeys } from './backend.js';
import { withBackend } from './backends/open.js';
import type { Transfer, Transferred } from './backup.js';
import { readBackupFile } from './backup-file.js';
import { type Cipher, createCipher, keyIdOf } from './cipher.js';
import { WHOLE_STORE } from './claims.js';
import { checkFormat, HEADER_KEY, RESTORING_KEY, writeHeader } from './header.js';
import { setAsideKey } from './set-aside.js';
import { batches, type StoredRecord } from './snapshot.js';
import { storeTrouble } from './trouble.js';

export const RESTORE_AGAIN = 'The bot refuses a half-filled store, so run the restore again.';

export interface Restore extends Transfer {
  /** The key of the restored store. */
  readonly key: string | undefined;
  /** The key of the backup, if that is another. */
  readonly oldKey: string | undefined;
}

/** Checks the whole file before it opens the store. */
export async function restore(transfer: Restore): Promise<Transferred> {
  const target = createCipher(transfer.key);
  const { source, total } = await inspect(transfer, target);
  return withBackend(transfer, WHOLE_STORE, async (backend) => {
    await prepareEmptyStore(backend);
    try {
      let count = 0;
      for await (const batch of batches(readBackupFile(transfer.file))) {
        const records = batch.filter(({ key }) => key !== HEADER_KEY).map((record) => reseal(record, source, target));
        await Promise.all(records.map(({ key, value }) => backend.set(key, value)));
        count += records.length;
        await transfer.onProgress(count, total);
      }
      await writeHeader(backend, target);
      await checkKept(backend, count);
      await backend.delete(RESTORING_KEY);
      return { count, isEncrypted: target.keyId !== undefined };
    } catch (error) {
      // In case the mark was evicted. A store that refuses this has evicted nothing.
      await backend.set(RESTORING_KEY, '{}').catch(() => {});
      throw new OperatorError(`${storeTrouble(transfer.url, error).message} ${RESTORE_AGAIN}`);
    }
  });
}

async function inspect({ file, oldKey }: Restore, target: Cipher): Promise<{ source: Cipher; total: number }> {
  let first: StoredRecord | undefined;
  let total = 0;
  for await (const record of readBackupFile(file)) {
    first ??= record;
    if (record.key !== HEADER_KEY) total++;
  }
  const keyId = keyIdOf(first?.value ?? '');
  const source = [createCipher(undefined), target, createCipher(oldKey)].find((cipher) => cipher.keyId === keyId);
  if (!source) {
    throw new OperatorError(
      `${file} is encrypted. Set STORE_KEY to its key, or OLD_STORE_KEY if the key is to change.`,
    );
  }
  if (first?.key === HEADER_KEY) checkFormat(source.open(HEADER_KEY, first.value));
  return { source, total };
}

async function prepareEmptyStore(backend: Backend): Promise<void> {
  const keys = await recordKeys(backend);
  // What an earlier restore left is deleted before anything is written, as it may be what fills the store.
  if (keys.includes(RESTORING_KEY)) {
    for await (const batch of batches(keys.filter((key) => key !== RESTORING_KEY))) {
      await Promise.all(batch.map((key) => backend.delete(key)));
    }
  } else if (keys.length > 0) {
    throw new OperatorError('The store is not empty, and was left as it is. Point STORE_URL at an empty one.');
  }
  await backend.set(RESTORING_KEY, '{}');
}

/** A Redis that may evict keys takes every write when it is full, and drops others without a word. */
async function checkKept(backend: Backend, count: number): Promise<void> {
  const kept = (await recordKeys(backend)).filter((key) => key !== RESTORING_KEY).length;
  if (kept >= count) return;
  throw new OperatorError(
    `The store kept only ${kept} of ${count} records. On Redis, raise maxmemory and set maxmemory-policy to noeviction.`,
  );
}

/** A record that the backup's key does not open was corrupt already, and is set aside as the bot would. */
function reseal({ key, value }: StoredRecord, source: Cipher, target: Cipher): StoredRecord {
  const text = source.open(key, value);
  const newKey = text === undefined ? setAsideKey(key, Date.now()) : key;
  return { key: newKey, value: target.seal(newKey, text ?? value) };
}

async function recordKeys(backend: Backend): Promise<string[]> {
  const keys: string[] = [];
  for await (const key of scanKeys(backend, '')) if (key !== HEADER_KEY) keys.push(key);
  return keys;
}
