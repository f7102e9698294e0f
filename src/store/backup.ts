import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { type Backend, scanKeys } from './backend.js';
import { storeTrouble, withBackend } from './backends/open.js';
import { readBackupFile, type StoredRecord, writeBackupFile } from './backup-file.js';
import { type Cipher, createCipher, keyIdOf } from './cipher.js';
import { WHOLE_STORE } from './claims.js';
import { checkFormat, checkRestored, HEADER_KEY, RESTORING_KEY, sampleRecord, writeHeader } from './header.js';
import { setAsideKey } from './set-aside.js';

const BATCH_SIZE = 200;

export interface Transfer {
  readonly url: string;
  readonly file: string;
  readonly log: Log;
  /** Called often. The header is not counted. */
  onProgress(done: number, total: number): void;
}

export interface Restore extends Transfer {
  /** The key of the restored store. */
  readonly key: string | undefined;
  /** The key of the backup, if that is another. */
  readonly oldKey: string | undefined;
}

export interface Transferred {
  readonly count: number;
  readonly isEncrypted: boolean;
}

/** Copies records as they are stored, so it needs no key, and works beside a running bot. */
export function backUp(transfer: Transfer): Promise<Transferred> {
  return withBackend(transfer, undefined, async (backend) => {
    await checkRestored(backend);
    const sample = await sampleRecord(backend);
    const keys = await recordKeys(backend);
    if (!sample || keys.length === 0) {
      throw new OperatorError('STORE_URL leads to no data of Parlor, so there is nothing to back up.');
    }
    let count = 0;

    async function* copy(some: readonly string[], total: number): AsyncGenerator<StoredRecord> {
      for await (const batch of batches(some)) {
        const values = await Promise.all(batch.map((key) => backend.get(key)));
        for (const [index, key] of batch.entries()) {
          const value = values[index];
          // A running bot may have removed it since the scan.
          if (value === undefined) continue;
          count++;
          yield { key, value };
        }
        transfer.onProgress(count, total);
      }
    }

    /** A running bot shelves standings under a key that sorts later, and may be new: so in order, and then what is new. */
    async function* records(): AsyncGenerator<StoredRecord> {
      try {
        if (sample?.key === HEADER_KEY) yield sample;
        yield* copy(keys, keys.length);
        const copied = new Set(keys);
        const added = (await recordKeys(backend)).filter((key) => !copied.has(key));
        yield* copy(added, count + added.length);
      } catch (error) {
        throw storeTrouble(transfer.url, error);
      }
    }

    await writeBackupFile(transfer.file, records());
    return { count, isEncrypted: keyIdOf(sample.value) !== undefined };
  });
}

/** Checks the whole file before it opens the store. */
export async function restore(transfer: Restore): Promise<Transferred> {
  const target = createCipher(transfer.key);
  const { source, total } = await inspect(transfer, target);
  return withBackend(transfer, WHOLE_STORE, async (backend) => {
    await prepareEmptyStore(backend);
    let count = 0;
    for await (const batch of batches(readBackupFile(transfer.file))) {
      const records = batch.filter(({ key }) => key !== HEADER_KEY).map((record) => reseal(record, source, target));
      await Promise.all(records.map(({ key, value }) => backend.set(key, value)));
      count += records.length;
      transfer.onProgress(count, total);
    }
    await writeHeader(backend, target);
    await backend.delete(RESTORING_KEY);
    return { count, isEncrypted: target.keyId !== undefined };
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
  if (keys.length > 0 && !keys.includes(RESTORING_KEY)) {
    throw new OperatorError('The store is not empty, and was left as it is. Point STORE_URL at an empty one.');
  }
  await backend.set(RESTORING_KEY, '{}');
  for await (const batch of batches(keys.filter((key) => key !== RESTORING_KEY))) {
    await Promise.all(batch.map((key) => backend.delete(key)));
  }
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
  return keys.sort();
}

async function* batches<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  for await (const item of items) if (batch.push(item) === BATCH_SIZE) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
