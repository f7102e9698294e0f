import { randomInt } from 'node:crypto';
import type { Clock } from '../clock.js';
import type { Random } from '../games/random.js';
import type { Log } from '../log.js';
import type { Documents } from '../store/documents.js';
import type { Place } from './place.js';
import type { StoredDeparture } from './stored-room.js';

/** A table has left its room, with a result or without one. */
export interface Departure extends Omit<StoredDeparture, 'owner'> {
  readonly mode: string;
  readonly place: Place;
}

/** All that tables need from the outside. */
export interface TableContext {
  readonly documents: Documents;
  readonly clock: Clock;
  readonly log: Log;
  readonly random: Random;
  /** Hears of each departure until it resolves, so after a failure or a crash the same `id` can come again. */
  readonly onDeparture?: ((departure: Departure) => unknown) | undefined;
}

const RANDOM_STEPS = 2 ** 47;

/** Words and seeds are secrets, so real games do not draw them from a predictable sequence. */
export const secureRandom: Random = () => randomInt(RANDOM_STEPS) / RANDOM_STEPS;

/** Asks a game about one table. If it throws, the other tables must not suffer. */
export function guarded<Answer>({ log }: Pick<TableContext, 'log'>, ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (err) {
    log.error({ err }, 'A game failed at one of its tables');
    return undefined;
  }
}
