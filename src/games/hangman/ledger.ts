import { z } from 'zod';
import { type Ledger, type Result, streakAfter } from '../ledger.js';
import type { Status } from './game.js';
import { pointsOf, type Tally } from './tally.js';

const line = z.object({
  id: z.string(),
  played: z.int(),
  won: z.int(),
  found: z.int(),
  misses: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
});

export type HangmanLine = z.infer<typeof line>;

export const hangmanLedger: Ledger<HangmanLine> = {
  name: 'hangman',
  schema: line,
  blank: (id) => ({ id, played: 0, won: 0, found: 0, misses: 0, streak: 0, bestStreak: 0 }),
  score: pointsOf,
};

/** One more game for each guesser. */
function resultOf(
  tallies: readonly Tally[],
  hasWon: (id: string) => boolean,
  changesStreak: (id: string) => boolean,
): Result<HangmanLine> {
  return {
    ledger: hangmanLedger,
    players: tallies.map(({ id }) => id),
    apply: (lines) =>
      lines.map((before, index) => ({
        ...before,
        ...(changesStreak(before.id) && streakAfter(before, hasWon(before.id))),
        played: before.played + 1,
        won: before.won + (hasWon(before.id) ? 1 : 0),
        found: before.found + (tallies[index]?.found ?? 0),
        misses: before.misses + (tallies[index]?.misses ?? 0),
      })),
  };
}

/** A stopped game counts too, or stopping would wipe out misses. It ends only the streaks of those who gave up. */
export function hangmanResult(
  tallies: readonly Tally[],
  status: Status,
  quitters: readonly string[],
): Result<HangmanLine> {
  const changesStreak = (id: string): boolean => status !== 'stopped' || quitters.includes(id);
  return resultOf(tallies, () => status === 'won', changesStreak);
}

/** A contest counts as one game, which its winners have won. Streaks are for words solved together, so they stay. */
export function contestResult(totals: readonly Tally[], winners: readonly string[]): Result<HangmanLine> {
  const hasWon = (id: string): boolean => winners.includes(id);
  return resultOf(totals, hasWon, () => false);
}
