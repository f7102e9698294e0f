import { SECOND } from '../clock.js';
import type { ClaimedShards } from '../store/claims.js';
import { shardOf } from '../tables/place.js';

/** The shards that one process runs: `first` to `last` of `count`. It claims their keys in the store. */
export type Shards = ClaimedShards;

export const UNSHARDED: Shards = { count: 1, first: 0, last: 0 };

export function shardIds({ first, last }: Shards): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function ownsScope({ count, first, last }: Shards, scope: string): boolean {
  const shard = shardOf(scope, count);
  return first <= shard && shard <= last;
}

/** The time between this process's requests, if all processes together may make `perSecond` of them. */
export function requestInterval({ count, first, last }: Shards, perSecond: number): number {
  return (SECOND * count) / (last - first + 1) / perSecond;
}
