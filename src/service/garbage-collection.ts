import { setFlagsFromString } from 'node:v8';

/** Each is read afresh at every collection, so it can be set while running. */
const FLAGS = [
  // V8 would let the heap grow fourfold between full collections, while its garbage holds on to pixels and buffers.
  '--heap-growing-percent=50',
  // An interaction lives until Discord replies. These two let most of them die young, which is far cheaper.
  '--no-allocation-site-pretenuring',
  '--no-minor-gc-task',
  // On a small host, helper threads cost more CPU than they save time.
  '--no-parallel-scavenge',
];

/** For a process of Parlor's own. A bot that hosts Parlor keeps its own settings. */
export function tuneGarbageCollection(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
