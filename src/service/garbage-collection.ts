// V8 reads each of these flags afresh at every collection, so they can be set while it runs.
import { setFlagsFromString } from 'node:v8';
import { SECOND } from '../clock.js';

const FLAGS = [
  // An interaction lives until Discord replies. These two let more of them die young, which is far cheaper.
  '--no-allocation-site-pretenuring',
  '--no-minor-gc-task',
  // On a small host, helper threads cost more CPU than they save time.
  '--no-parallel-scavenge',
];

/** Above this, the process saves memory instead of CPU. */
const LARGE = 250 * 2 ** 20;

/** V8 would let the heap grow fourfold between full collections, while its garbage holds on to pictures. */
function limitGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${process.memoryUsage.rss() > LARGE ? 25 : 100}`);
}

/** For a process of Parlor's own. A bot that hosts Parlor keeps its own settings. */
export function tuneGarbageCollection(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  limitGrowth();
  setInterval(limitGrowth, SECOND).unref();
}
