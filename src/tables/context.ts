import { randomInt } from 'node:crypto';
import type { Clock } from '../clock.js';
import type { Random } from '../games/random.js';
import type { Log } from '../log.js';
import type { Documents } from '../store/documents.js';

/** All that tables need from the outside. */
export interface TableContext {
  readonly documents: Documents;
  readonly clock: Clock;
  readonly log: Log;
  readonly random: Random;
}

const RANDOM_STEPS = 2 ** 47;

/** Words and seeds are secrets, so real games do not draw them from a predictable sequence. */
export const secureRandom: Random = () => randomInt(RANDOM_STEPS) / RANDOM_STEPS;
