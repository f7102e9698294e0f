export interface StoredRecord {
  readonly key: string;
  readonly value: string;
}

/** A store's records at one moment, which later writes do not change. */
export interface Snapshot {
  readonly size: number;
  get(key: string): Promise<string | undefined>;
  /** The next records in the order of their keys, up to `RECORDS_AT_ONCE`. None after the last. */
  after(key: string): Promise<StoredRecord[]>;
  close(): Promise<void>;
}

export const RECORDS_AT_ONCE = 200;

export async function* batchesOf(snapshot: Snapshot): AsyncGenerator<StoredRecord[]> {
  for (let page = await snapshot.after(''); page.length > 0; page = await snapshot.after(page.at(-1)?.key ?? '')) {
    yield page;
  }
}

export async function* batches<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  for await (const item of items) if (batch.push(item) === RECORDS_AT_ONCE) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
