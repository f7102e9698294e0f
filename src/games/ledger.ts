import type { ZodType } from 'zod';
import type { Today } from './day/calendar.js';

/** One player's record in a ledger. */
export interface Line {
  readonly id: string;
}

/** The stored side of one ranking, such as Felli or live cat runs. */
export interface Ledger<Entry extends Line = Line> {
  /** Its name in `/leaderboard` and in the store: the game's name, or that and a hyphenated suffix. */
  readonly name: string;
  readonly schema: ZodType<Entry>;
  blank(id: string): Entry;
  /** What the leaderboard sorts by, the highest first. `undefined` is unranked. */
  score(line: Entry, now: number, today: Today): number | undefined;
}

/** What a finished game does to the standings. */
export interface Result<Entry extends Line = Line> {
  readonly ledger: Ledger<Entry>;
  readonly players: readonly string[];
  /** Applying it twice changes nothing more, so it need not be remembered as counted. */
  readonly repeatable?: boolean;
  /** The day in whose month it counts, if not the one on which its game ended. */
  readonly day?: number;
  /** Gets the lines of `players`, in that order, and returns them changed: once for all time, and once for the month. */
  apply(lines: readonly Entry[]): readonly Entry[];
}

interface Streak {
  readonly streak: number;
  readonly bestStreak: number;
}

/** Wins in a row, after one more game. */
export function streakAfter({ streak, bestStreak }: Streak, won: boolean): Streak {
  return won ? { streak: streak + 1, bestStreak: Math.max(bestStreak, streak + 1) } : { streak: 0, bestStreak };
}
