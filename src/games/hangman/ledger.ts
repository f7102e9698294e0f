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

/** A stopped game counts too, or stopping would wipe out misses. It ends only the streaks of those who gave up. */
export function hangmanResult(
  tallies: readonly Tally[],
  status: Status,
  quitters: readonly string[],
): Result<HangmanLine> {
  return {
    ledger: hangmanLedger,
    players: tallies.map(({ id }) => id),
    apply: (lines) =>
      lines.map((before, index) => ({
        ...before,
        ...(status === 'stopped' && !quitters.includes(before.id) ? {} : streakAfter(before, status === 'won')),
        played: before.played + 1,
        won: before.won + (status === 'won' ? 1 : 0),
        found: before.found + (tallies[index]?.found ?? 0),
        misses: before.misses + (tallies[index]?.misses ?? 0),
      })),
  };
}

/** A contest counts as one game, which its winners have won. Streaks are for words solved together, so they stay. */
export function contestResult(totals: readonly Tally[], winners: readonly string[]): Result<HangmanLine> {
  const result = hangmanResult(totals, 'stopped', []);
  const crowned = (line: HangmanLine): HangmanLine =>
    winners.includes(line.id) ? { ...line, won: line.won + 1 } : line;
  return { ...result, apply: (lines) => result.apply(lines).map(crowned) };
}
