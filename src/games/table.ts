import { z } from 'zod';
import { words } from './common-words.js';
import { refuse } from './refusal.js';
import { DAY } from './time.js';

/** A table that nobody touches for this long is closed. */
export const IDLE_LIMIT = 7 * DAY;
/** How long a finished game, and what a quiet channel remembers, are kept. */
export const RETENTION = 30 * DAY;

export const STYLES = ['image', 'text'] as const;
export type Style = (typeof STYLES)[number];

/** What every table has. Spread it into a mode's schema. */
export const tableFields = {
  id: z.string(),
  /** Rises with every change. */
  revision: z.int(),
  style: z.enum(STYLES),
  /** The tag of the language of its shared board. */
  language: z.string(),
  touchedAt: z.number(),
  /** Every name in the table lives here, by user id or by seat, and is erased when the game ends. */
  names: z.record(z.string(), z.string()),
};

export type Table = z.infer<z.ZodObject<typeof tableFields>>;

/** How a new table is shown. */
export type Display = Pick<Table, 'style' | 'language'>;

/** A user as an interaction names them. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

export const NOT_RUNNING = refuse('not-running', words.table.notRunning);
/** The one answer to a press on a board that has moved on. Its code also brings that board up to date. */
export const OUTDATED = refuse('outdated', words.table.outdated);

/** The value as a member of the list, if it is one. */
export function oneOf<Value extends string>(values: readonly Value[], value: unknown): Value | undefined {
  return values.find((candidate) => candidate === value);
}
