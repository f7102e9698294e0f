// The standings of a daily puzzle: how many each player has solved, and their streak.
import { z } from 'zod';
import { hasMissedADay, type Today } from './day/calendar.js';
import type { Ledger, Result } from './ledger.js';

const line = z.object({
  id: z.string(),
  played: z.int(),
  solved: z.int(),
  /** The last day played, and the streak at its end. */
  day: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
  /** The day of a puzzle that was begun with the streak at stake. */
  begun: z.int().optional(),
  /** The puzzle before the last, if it was solved. An early riser is still among yesterday's solvers. */
  previous: z.object({ day: z.int(), streak: z.int() }).optional(),
});

export type DailyLine = z.infer<typeof line>;

interface Puzzle {
  readonly player: string;
  readonly day: number;
}

export function dailyLedger(name: string): Ledger<DailyLine> {
  return {
    name,
    schema: line,
    blank: (id) => ({ id, played: 0, solved: 0, day: 0, streak: 0, bestStreak: 0 }),
    score: (entry, _now, today) => currentStreak(entry, today) || undefined,
  };
}

/** A streak lapses when a whole day has gone by with no puzzle that can still continue it. */
export function currentStreak(
  { day, streak, begun }: Pick<DailyLine, 'day' | 'streak' | 'begun'>,
  today: Today,
): number {
  return hasMissedADay(begun ?? day, today) ? 0 : streak;
}

/** The streak that one of a player's last two puzzles left: 0 if they did not solve that day's. */
export function streakOn(line: DailyLine, day: number): number {
  return [line, line.previous].find((each) => each?.day === day)?.streak ?? 0;
}

/** Tells the standings that a streak is at stake, so that they keep it for as long as the puzzle can be finished. */
export function streakAtStake(ledger: Ledger<DailyLine>, { player, day }: Puzzle): Result<DailyLine> {
  const marked = (before: DailyLine): DailyLine =>
    before.day < day && before.streak > 0 ? { ...before, begun: day } : before;
  return { ledger, players: [player], day, repeatable: true, apply: (lines) => lines.map(marked) };
}

export function dailyResult(ledger: Ledger<DailyLine>, { player, day }: Puzzle, streak: number): Result<DailyLine> {
  const after = ({ id, played, solved, bestStreak, ...last }: DailyLine): DailyLine => ({
    id,
    played: played + 1,
    solved: solved + (streak > 0 ? 1 : 0),
    day,
    streak,
    bestStreak: Math.max(bestStreak, streak),
    ...(last.streak > 0 && { previous: { day: last.day, streak: last.streak } }),
  });
  return {
    ledger,
    players: [player],
    day,
    repeatable: true,
    apply: (lines) => lines.map((before) => (before.day < day ? after(before) : before)),
  };
}
