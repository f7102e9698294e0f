import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { withBackend } from './backends/open.js';
import { writeBackupFile } from './backup-file.js';
import { keyIdOf } from './cipher.js';
import { checkRestored, HEADER_KEY, sampleRecord } from './header.js';
import { batchesOf, type Snapshot, type StoredRecord } from './snapshot.js';
import { noStore, storeTrouble, writeBlockOf } from './trouble.js';

export interface Transfer {
  readonly url: string;
  readonly file: string;
  readonly log: Log;
  /** Called often, and awaited. The header is not counted. */
  onProgress(done: number, total: number): unknown;
}

export interface Transferred {
  readonly count: number;
  readonly isEncrypted: boolean;
}

/** Copies one moment's records as they are stored, so it needs no key, and works beside a running bot. */
export function backUp(transfer: Transfer): Promise<Transferred> {
  const { url, file } = transfer;
  // Nothing is written to the store, so what is full is the backup's disk.
  const blame = (error: unknown): unknown => (writeBlockOf(error) === 'full' ? error : storeTrouble(url, error));
  let count = 0;

  async function* records(snapshot: Snapshot): AsyncGenerator<StoredRecord> {
    try {
      yield* recordsOf(snapshot, (done, total) => {
        count = done;
        return transfer.onProgress(done, total);
      });
    } catch (error) {
      throw blame(error);
    }
  }

  return withBackend(transfer, undefined, async (backend) => {
    const sample = await sampleRecord(backend);
    if (!sample) throw noStore(url);
    await writeBackupFile(file, async (write, folder) => {
      const snapshot = await backend.snapshot(folder).catch((error: unknown) => Promise.reject(blame(error)));
      await write(records(snapshot)).finally(() => snapshot.close());
    });
    return { count, isEncrypted: keyIdOf(sample.value) !== undefined };
  });
}

/** The header comes first, as it tells a restore which key the rest needs. */
async function* recordsOf(snapshot: Snapshot, onProgress: Transfer['onProgress']): AsyncGenerator<StoredRecord> {
  await checkRestored(snapshot);
  const header = await snapshot.get(HEADER_KEY);
  const total = snapshot.size - (header === undefined ? 0 : 1);
  if (total === 0) throw new OperatorError('STORE_URL leads to no data of Parlor, so there is nothing to back up.');
  if (header !== undefined) yield { key: HEADER_KEY, value: header };
  let count = 0;
  for await (const batch of batchesOf(snapshot)) {
    const records = batch.filter(({ key }) => key !== HEADER_KEY);
    yield* records;
    count += records.length;
    if (records.length > 0) await onProgress(count, total);
  }
}
