import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';
import { type Ledger, type Result, streakAfter } from '../ledger.js';

type PlayerResult = 'won' | 'lost' | 'drawn';

const record = z.object({ won: z.int(), lost: z.int(), drawn: z.int() });

const line = z.object({
  id: z.string(),
  ...record.shape,
  streak: z.int(),
  bestStreak: z.int(),
  /** OpenSkill's estimate of the player's skill, and its doubt. */
  mu: z.number(),
  sigma: z.number(),
  /** Games against the computer, by its level. */
  solo: z.record(z.string(), record).optional(),
});

export type DuelLine = z.infer<typeof line>;
export type DuelRecord = z.infer<typeof record>;

const NO_GAMES: DuelRecord = { won: 0, lost: 0, drawn: 0 };
export const RATING_AT_START = 1000;
const RATING_SCALE = 20;
const OPPOSITE = { won: 'lost', lost: 'won', drawn: 'drawn' } as const;
const RANKS = { won: [1, 2], lost: [2, 1], drawn: [1, 1] } as const;

/** The cautious estimate, so that one lucky win does not top the board. Solo games alone give no rating. */
export function ratingOf({ won, lost, drawn, mu, sigma }: DuelLine): number | undefined {
  return won + lost + drawn === 0 ? undefined : Math.round(RATING_AT_START + RATING_SCALE * ordinal({ mu, sigma }));
}

export function duelLedger(name: string): Ledger<DuelLine> {
  return {
    name,
    schema: line,
    blank: (id) => ({ id, ...NO_GAMES, streak: 0, bestStreak: 0, ...rating() }),
    score: ratingOf,
  };
}

/** Short numbers keep a sheet of thousands of players quick to read and write. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** A rated game between two people. The result is the first player's. */
export function duelResult(
  ledger: Ledger<DuelLine>,
  players: readonly [string, string],
  result: PlayerResult,
): Result<DuelLine> {
  return {
    ledger,
    players,
    apply(lines) {
      const teams = lines.map(({ mu, sigma }) => [{ mu, sigma }]);
      const skills = rate(teams, { rank: [...RANKS[result]] }).flat();
      return lines.map((before, seat) => {
        const own = seat === 0 ? result : OPPOSITE[result];
        const { mu, sigma } = skills[seat] ?? before;
        const streak = streakAfter(before, own === 'won');
        return { ...before, ...streak, [own]: before[own] + 1, mu: rounded(mu), sigma: rounded(sigma) };
      });
    },
  };
}

/** A game against the computer: recorded by level, and not rated. */
export function soloResult(
  ledger: Ledger<DuelLine>,
  player: string,
  level: string,
  result: PlayerResult,
): Result<DuelLine> {
  return {
    ledger,
    players: [player],
    apply: (lines) =>
      lines.map((before) => {
        const games = before.solo?.[level] ?? NO_GAMES;
        return { ...before, solo: { ...before.solo, [level]: { ...games, [result]: games[result] + 1 } } };
      }),
  };
}
