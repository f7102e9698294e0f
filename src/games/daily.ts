// A puzzle that is the same for a whole scope each day, and that each player plays once, in private.
import { z } from 'zod';
import { words } from './common-words.js';
import { currentStreak, type DailyLine, dailyLedger, dailyResult } from './daily-ledger.js';
import { type Calendar, endOfDay, todayIn, UTC_CALENDAR } from './day/calendar.js';
import type { Ledger } from './ledger.js';
import type { ModeRules, Room } from './mode.js';
import { isRefusal, type Refusal, refuse } from './refusal.js';
import { type Display, tableFields } from './table.js';

/** What every daily puzzle has. Spread it into a game's schema. */
export const dailyFields = {
  ...tableFields,
  player: z.string(),
  day: z.int(),
  /** The days solved in a row, up to the one before. */
  streakBefore: z.int(),
  /** When its day ends, and until when it can be finished. Without them, its days are UTC's. */
  times: z.object({ endsAt: z.number(), closesAt: z.number() }).optional(),
};

export type DailyTable = z.infer<z.ZodObject<typeof dailyFields>>;

/** When a puzzle is looked at, and when the next one comes. */
export interface DailyTime {
  readonly now: number;
  readonly endsAt: number;
}

type Times = NonNullable<DailyTable['times']>;

/** A puzzle begun before midnight can be finished all through the next day. */
export function timesOn(calendar: Calendar, day: number): Times {
  return { endsAt: endOfDay(calendar, day), closesAt: endOfDay(calendar, day + 1) };
}

const timesOf = ({ times, day }: DailyTable): Times => times ?? timesOn(UTC_CALENDAR, day);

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

export const DAILY_CLOSED = refuse('daily-closed', words.daily.closed);

/** What a game brings to a daily puzzle. */
export interface DailyRules<Daily extends DailyTable, Move, View>
  extends Pick<ModeRules<Daily, Move>, 'name' | 'version' | 'schema' | 'moveSchema' | 'migrations' | 'isOver'> {
  /** The day's puzzle. The seed is the scope's, and the same every day. `language` is that of any words to guess. */
  deal(table: DailyTable, seed: number, language: string): Daily;
  play(table: Daily, move: Move, seen: number | undefined): Daily | Refusal;
  isSolved(table: Daily): boolean;
  /** `streak` is what a finished puzzle leaves: 0 if it was not solved. */
  view(table: Daily, streak: number): View;
}

/** What decides a scope's puzzle. */
interface Dealing {
  readonly seed: number;
  readonly calendar: Calendar;
  languageOn(day: number): string;
}

export interface DailyMode<Daily extends DailyTable, Move, View>
  extends ModeRules<Daily, Move, { readonly puzzle: View; readonly time: DailyTime }, LastPlayed> {
  readonly ledger: Ledger<DailyLine>;
  /** Today's puzzle, for a player who has none. */
  begin(room: Room<Daily, LastPlayed>, player: string, display: Display, dealing: Dealing): Daily;
}

/** A finished puzzle leaves no streak if the standings have been reset since. */
export function sinceReset<Daily extends DailyTable>(finished: Daily, last: LastPlayed): Daily {
  // A solved puzzle's streak is one more than this.
  return finished.touchedAt <= (last?.resetAt ?? 0) ? { ...finished, streakBefore: -1 } : finished;
}

export function dailyMode<Daily extends DailyTable, Move, View>(
  rules: DailyRules<Daily, Move, View>,
): DailyMode<Daily, Move, View> {
  const streakOf = (table: Daily): number => (rules.isSolved(table) ? table.streakBefore + 1 : 0);
  const ledger = dailyLedger(rules.name);
  return {
    ...rules,
    ledger,
    private: true,
    memory: { schema: lastPlayed, initial: null },
    remembersFinished: 0,
    over: DAILY_CLOSED,
    begin(room, player, display, { seed, calendar, languageOn }) {
      const today = todayIn(calendar, room.now);
      const { day } = today;
      const streakBefore = room.memory ? currentStreak(room.memory, today) : 0;
      const times = timesOn(calendar, day);
      const table = { ...room.newTable(display, []), player, day, streakBefore, times };
      return room.put(rules.deal(table, seed, languageOn(day)));
    },
    tableOf: ([table]) => table ?? DAILY_CLOSED,
    act(table, move, { seen, room }) {
      const played = rules.play(table, move, seen);
      if (isRefusal(played)) return played;
      if (rules.isOver(played))
        room.remember({ ...room.memory, id: played.id, day: played.day, streak: streakOf(played) });
      return played;
    },
    view: (table, now) => ({
      puzzle: rules.view(table, streakOf(table)),
      time: { now, endsAt: timesOf(table).endsAt },
    }),
    players: ({ player }) => [player],
    status: ({ player }) => ({ waitsFor: player }),
    result: (table) => dailyResult(ledger, table, streakOf(table)),
    winners: (table) => (rules.isSolved(table) ? [table.player] : []),
    closesAt: (table) => timesOf(table).closesAt,
    // No puzzle closes sooner than it would have.
    rezone(room, calendar) {
      for (const table of room.tables) {
        const { endsAt, closesAt } = timesOn(calendar, table.day);
        room.put({ ...table, times: { endsAt, closesAt: Math.max(closesAt, timesOf(table).closesAt) } });
      }
    },
    // Who has played today still has.
    reset(room) {
      if (room.memory) room.remember({ ...room.memory, streak: 0, resetAt: room.now });
      for (const table of room.tables) if (table.streakBefore > 0) room.put({ ...table, streakBefore: 0 });
    },
  };
}
