export interface Streak {
  readonly streak: number;
  readonly bestStreak: number;
}

/** Wins in a row, after one more game. */
export function streakAfter({ streak, bestStreak }: Streak, won: boolean): Streak {
  return won ? { streak: streak + 1, bestStreak: Math.max(bestStreak, streak + 1) } : { streak: 0, bestStreak };
}
