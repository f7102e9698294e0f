// A puzzle that is the same for a whole scope each UTC day, and that each player plays once, in private.
import { z } from 'zod';
import { words } from './common-words.js';
import type { Ledger, Result } from './ledger.js';
import type { ModeRules, Room } from './mode.js';
import { isRefusal, type Refusal, refuse } from './refusal.js';
import { type Display, tableFields } from './table.js';
import { DAY, dayOf } from './time.js';

/** What every daily puzzle has. Spread it into a game's schema. */
export const dailyFields = {
  ...tableFields,
  player: z.string(),
  day: z.int(),
  /** The days solved in a row, up to the one before. */
  streakBefore: z.int(),
};

export type DailyTable = z.infer<z.ZodObject<typeof dailyFields>>;

const lastPlayed = z
  .object({
    id: z.string(),
    day: z.int(),
    streak: z.int(),
    /** When the standings were last reset. */
    resetAt: z.number().optional(),
    /** The latest results that were shared, as `<channel>/<table id>`. */
    shared: z.array(z.string()).optional(),
  })
  .nullable();
export type LastPlayed = z.infer<typeof lastPlayed>;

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
});

export type DailyLine = z.infer<typeof line>;

export const DAILY_CLOSED = refuse('daily-closed', words.daily.closed);

/** What a game brings to a daily puzzle. */
export interface DailyRules<Daily extends DailyTable, Move, View>
  extends Pick<ModeRules<Daily, Move>, 'name' | 'version' | 'schema' | 'moveSchema' | 'migrations' | 'isOver'> {
  /** The day's puzzle. The seed is the scope's, and the same every day. */
  deal(table: DailyTable, seed: number): Daily;
  play(table: Daily, move: Move, seen: number | undefined): Daily | Refusal;
  isSolved(table: Daily): boolean;
  /** `streak` is what a finished puzzle leaves: 0 if it was not solved. */
  view(table: Daily, streak: number): View;
}

export interface DailyMode<Daily extends DailyTable, Move, View>
  extends ModeRules<Daily, Move, { readonly puzzle: View; readonly now: number }, LastPlayed> {
  readonly ledger: Ledger<DailyLine>;
  /** Today's puzzle, for a player who has none. */
  begin(room: Room<Daily, LastPlayed>, player: string, display: Display, seed: number): Daily;
}

/** A streak lapses when a whole day has gone by with no puzzle that can still continue it. */
export function currentStreak(
  { day, streak, begun }: Pick<DailyLine, 'day' | 'streak' | 'begun'>,
  today: number,
): number {
  return today - (begun ?? day) <= 1 ? streak : 0;
}

/** Tells the standings that a streak is at stake, so that they keep it for as long as the puzzle can be finished. */
export function streakAtStake(ledger: Ledger<DailyLine>, { player, day }: DailyTable): Result<DailyLine> {
  const marked = (before: DailyLine): DailyLine => (before.day === day - 1 ? { ...before, begun: day } : before);
  return { ledger, players: [player], repeatable: true, apply: (lines) => lines.map(marked) };
}

/** A finished puzzle leaves no streak if the standings have been reset since. */
export function sinceReset<Daily extends DailyTable>(finished: Daily, last: LastPlayed): Daily {
  // Solving it added one.
  return finished.touchedAt <= (last?.resetAt ?? 0) ? { ...finished, streakBefore: -1 } : finished;
}

function dailyResult(ledger: Ledger<DailyLine>, { player, day }: DailyTable, streak: number): Result<DailyLine> {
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

export function dailyMode<Daily extends DailyTable, Move, View>(
  rules: DailyRules<Daily, Move, View>,
): DailyMode<Daily, Move, View> {
  const streakOf = (table: Daily): number => (rules.isSolved(table) ? table.streakBefore + 1 : 0);
  const ledger: Ledger<DailyLine> = {
    name: rules.name,
    schema: line,
    blank: (id) => ({ id, played: 0, solved: 0, day: 0, streak: 0, bestStreak: 0 }),
    score: (entry, now) => currentStreak(entry, dayOf(now)) || undefined,
  };
  return {
    ...rules,
    ledger,
    private: true,
    memory: { schema: lastPlayed, initial: null },
    remembersFinished: 0,
    over: DAILY_CLOSED,
    begin(room, player, display, seed) {
      const [day, last] = [dayOf(room.now), room.memory];
      const streakBefore = last ? currentStreak(last, day) : 0;
      return room.put(rules.deal({ ...room.newTable(display, []), player, day, streakBefore }, seed));
    },
    tableOf: ([table]) => table ?? DAILY_CLOSED,
    act(table, move, { seen, room }) {
      const played = rules.play(table, move, seen);
      if (isRefusal(played)) return played;
      if (rules.isOver(played))
        room.remember({ ...room.memory, id: played.id, day: played.day, streak: streakOf(played) });
      return played;
    },
    view: (table, now) => ({ puzzle: rules.view(table, streakOf(table)), now }),
    players: ({ player }) => [player],
    status: ({ player }) => ({ waitsFor: player }),
    result: (table) => dailyResult(ledger, table, streakOf(table)),
    winners: (table) => (rules.isSolved(table) ? [table.player] : []),
    // A puzzle begun before midnight can be finished all through the next day.
    closesAt: ({ day }) => (day + 2) * DAY,
    // Who has played today still has.
    reset(room) {
      if (room.memory) room.remember({ ...room.memory, streak: 0, resetAt: room.now });
      for (const table of room.tables) if (table.streakBefore > 0) room.put({ ...table, streakBefore: 0 });
    },
  };
}
