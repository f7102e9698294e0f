import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { withBackend } from './backends/open.js';
import { writeBackupFile } from './backup-file.js';
import { keyIdOf } from './cipher.js';
import { checkRestored, HEADER_KEY, sampleRecord } from './header.js';
import { pagesOf, type Snapshot, type StoredRecord } from './snapshot.js';
import { noStore, refusalOf, storeTrouble } from './trouble.js';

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
  return withBackend(transfer, undefined, async (backend) => {
    const sample = await sampleRecord(backend);
    if (!sample) throw noStore(url);
    let count = 0;
    const onProgress: Transfer['onProgress'] = (done, total) => {
      count = done;
      return transfer.onProgress(done, total);
    };

    async function* records(folder: string): AsyncGenerator<StoredRecord> {
      let snapshot: Snapshot | undefined;
      try {
        snapshot = await backend.snapshot(folder);
        yield* recordsOf(snapshot, onProgress);
      } catch (error) {
        // Nothing is written to the store, so what is full is the folder.
        throw refusalOf(error) === 'full' ? error : storeTrouble(url, error);
      } finally {
        await snapshot?.close();
      }
    }

    await writeBackupFile(file, records);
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
  for await (const page of pagesOf(snapshot)) {
    const records = page.filter(({ key }) => key !== HEADER_KEY);
    yield* records;
    count += records.length;
    if (records.length > 0) await onProgress(count, total);
  }
}
