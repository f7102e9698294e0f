/** The shards whose keys a process writes: `first` to `last` of `count`. */
export interface ClaimedShards {
  readonly count: number;
  readonly first: number;
  readonly last: number;
}

export const WHOLE_STORE: ClaimedShards = { count: 1, first: 0, last: 0 };

/** A claim is the name of a connection, so that it ends with the connection and needs no lease. */
export interface Claimant extends ClaimedShards {
  /** The same for all connections of one open store. */
  readonly instance: string;
  readonly attempt: number;
}

// Releases that run side by side must agree on this.
const NAME = /^parlor:(\d+)-(\d+)of(\d+):(\w+):(\d+)$/;

export function claimantName({ first, last, count, instance, attempt }: Claimant): string {
  return `parlor:${first}-${last}of${count}:${instance}:${attempt}`;
}

export function parseClaimant(name: string): Claimant | undefined {
  const [, first, last, count, instance, attempt] = NAME.exec(name) ?? [];
  if (instance === undefined) return undefined;
  return { first: Number(first), last: Number(last), count: Number(count), instance, attempt: Number(attempt) };
}

/** With another count, servers fall to other shards, so any two ranges may share keys. */
export function overlap(one: ClaimedShards, other: ClaimedShards): boolean {
  return one.count !== other.count || (one.first <= other.last && other.first <= one.last);
}

export function describeClaim({ first, last, count }: ClaimedShards): string {
  if (count === 1) return 'the whole store';
  return `${first === last ? `shard ${first}` : `shards ${first}-${last}`} of ${count}`;
}
