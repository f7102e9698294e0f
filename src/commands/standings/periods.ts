import { type Calendar, endOfDay, firstDayOf, monthOf, todayIn } from '../../games/day/calendar.js';
import type { Line } from '../../games/ledger.js';
import type { Ranking } from '../../render/standings/rankings.js';
import { guarded, type TableContext } from '../../tables/context.js';
import { type Places, rank } from '../../tables/standings/places.js';
import { linesOf } from '../../tables/standings/standings.js';

export const PERIODS = ['all', 'month', 'last-month'] as const;
export type Period = (typeof PERIODS)[number];

/** A scope's standings over some time. */
export interface Race {
  readonly scope: string;
  readonly calendar: Calendar;
  /** With none, it is of all time, and has no end. */
  readonly month?: number;
  readonly endsAt: number;
}

export function raceOf(period: Period, scope: string, calendar: Calendar, now: number): Race {
  if (period === 'all') return { scope, calendar, endsAt: Number.POSITIVE_INFINITY };
  const month = monthOf(todayIn(calendar, now).day) - (period === 'month' ? 0 : 1);
  return { scope, calendar, month, endsAt: endOfDay(calendar, firstDayOf(month + 1) - 1) };
}

/** What a ranking ranks by in this race. */
export function rankingIn({ month }: Race, ranking: Ranking): Ranking {
  if (month === undefined || !ranking.monthly) return ranking;
  const { score, ...words } = ranking.monthly;
  return { ...ranking, ...words, ledger: { ...ranking.ledger, score } };
}

/** A race that is over is ranked as it stood at its end. It gives nothing if the game fails. */
export async function placesIn(
  context: TableContext,
  race: Race,
  ranking: Ranking,
  asked: { readonly userId?: string; readonly top: number },
): Promise<Places<Line> | undefined> {
  const lines = await linesOf(context, ranking.ledger, race.scope, race.month);
  const now = Math.min(context.clock.now(), race.endsAt - 1);
  const today = todayIn(race.calendar, now);
  return guarded(context, () => rank(rankingIn(race, ranking).ledger, lines, { ...asked, now, today }));
}
