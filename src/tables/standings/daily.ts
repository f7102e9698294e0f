import { z } from 'zod';
import { dayOf } from '../day.js';
import { type Ledger, ledgerDocuments, type Result } from './ledger.js';

const line = z.object({
  id: z.string(),
  played: z.int(),
  solved: z.int(),
  /** The last day played, and the streak at its end. */
  day: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
});

export type DailyLine = z.infer<typeof line>;

/** A streak lapses when a whole day has gone by unplayed. */
export function currentStreak({ day, streak }: Pick<DailyLine, 'day' | 'streak'>, today: number): number {
  return today - day <= 1 ? streak : 0;
}

export function dailyLedger(game: string): Ledger<DailyLine> {
  return {
    ...ledgerDocuments(game, line),
    blank: (id) => ({ id, played: 0, solved: 0, day: 0, streak: 0, bestStreak: 0 }),
    score: (entry, now) => currentStreak(entry, dayOf(now)) || undefined,
  };
}

/** A streak of 0 means that the day's puzzle was not solved. */
export function dailyResult(ledger: Ledger<DailyLine>, player: string, day: number, streak: number): Result<DailyLine> {
  const after = ({ id, played, solved, bestStreak }: DailyLine): DailyLine => ({
    id,
    played: played + 1,
    solved: solved + (streak > 0 ? 1 : 0),
    day,
    streak,
    bestStreak: Math.max(bestStreak, streak),
  });
  return {
    ledger,
    players: [player],
    repeatable: true,
    apply: (lines) => lines.map((before) => (before.day < day ? after(before) : before)),
  };
}
