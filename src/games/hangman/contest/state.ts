// What a contest adds to the channel's table, whose game, tallies and latest guesses are those of the current round.
import { z } from 'zod';
import { tallySchema } from '../schema.js';
import type { HangmanTable } from '../table.js';
import { THEME_NAMES } from '../themes.js';

/** A `break` leads to the next round by itself. A `pause` follows a round in which nobody guessed, and needs a press. */
const RUNNING = ['round', 'break', 'pause'] as const;
const ENDED = ['finished', 'deserted', 'stopped'] as const;

const roundWordsSchema = z.object({
  theme: z.enum(THEME_NAMES).nullable(),
  entries: z.array(z.object({ word: z.string(), clue: z.string().optional() })).readonly(),
});

export const contestSchema = z.object({
  /** As the starter chose them. `lives` are each player's, in each round. */
  asked: z.object({ rounds: z.int(), count: z.int(), lives: z.int() }),
  /** Fewer than were asked for, if there are too few words. */
  rounds: z.int(),
  round: z.int(),
  /** The words of the rounds to come. All are dealt at the start, so no move reads a list. */
  ahead: z.array(roundWordsSchema),
  phase: z.enum([...RUNNING, ...ENDED]),
  since: z.number(),
  until: z.number(),
  /** The table's revision when this round began. */
  firstRevision: z.int(),
  /** The sums of the rounds before this one. */
  earlier: z.array(tallySchema),
  /** Who guessed in the round before. */
  regulars: z.array(z.string()),
  /** When a round last ended, and who is sure to know it. */
  lastEnd: z.object({ at: z.number(), seenBy: z.array(z.string()) }),
});

export type RoundWords = z.infer<typeof roundWordsSchema>;
export type Contest = z.infer<typeof contestSchema>;
export type ContestTable = HangmanTable & { readonly contest: Contest };

export const isContest = (table: HangmanTable): table is ContestTable => table.contest !== undefined;

export const hasEnded = ({ phase }: Pick<Contest, 'phase'>): boolean => ENDED.some((ended) => ended === phase);

export function withContest(table: ContestTable, changes: Partial<Contest>): ContestTable {
  return { ...table, contest: { ...table.contest, ...changes } };
}
