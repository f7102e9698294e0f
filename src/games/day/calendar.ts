// A server's days and months. They follow its time zone, and never go back.
import { z } from 'zod';
import { DAY } from '../time.js';
import { dayIn, startOfDay, UTC } from './zones.js';

/** Only a server that moved its zone east on every one of so many days could need more. */
const MOST_EXCUSED = 30;

export const calendarSchema = z.object({
  zone: z.string(),
  /** The day on which the zone was set. It lasts until the zone has caught up with it. */
  since: z.int(),
  /** The days that a change of zone cut short or skipped. Missing one ends no streak. */
  excused: z.array(z.int()).readonly(),
});

export type Calendar = z.infer<typeof calendarSchema>;

/** Where a server's calendar stands. */
export interface Today extends Pick<Calendar, 'excused'> {
  /** The date, counted from 1970-01-01. */
  readonly day: number;
}

export const calendarIn = (zone: string): Calendar => ({ zone, since: 0, excused: [] });

export const UTC_CALENDAR = calendarIn(UTC);

export function todayIn({ zone, since, excused }: Calendar, now: number): Today {
  return { day: Math.max(since, dayIn(zone, now)), excused };
}

export function endOfDay({ zone }: Calendar, day: number): number {
  return startOfDay(zone, day + 1);
}

/** Going west makes today longer, so that no puzzle comes twice. Going east excuses the days that it shortens. */
export function withZone(calendar: Calendar, zone: string, now: number): Calendar {
  const { day, excused } = todayIn(calendar, now);
  const moved = { zone, since: day, excused };
  if (endOfDay(moved, day) >= endOfDay(calendar, day)) return moved;
  const shortened = Array.from({ length: todayIn(moved, now).day - day + 1 }, (_, index) => day + index);
  return { ...moved, excused: [...new Set([...excused, ...shortened])].slice(-MOST_EXCUSED) };
}

/** Whether a whole day lies between an earlier one and today. */
export function hasMissedADay(earlier: number, { day, excused }: Today): boolean {
  return day - earlier - 1 > excused.filter((each) => earlier < each && each < day).length;
}

/** The month of a day, counted from January 1970. */
export function monthOf(day: number): number {
  // biome-ignore lint/style/noRestrictedGlobals: it does arithmetic, and reads no clock
  const date = new Date(day * DAY);
  return (date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth();
}

export function firstDayOf(month: number): number {
  // biome-ignore lint/style/noRestrictedGlobals: it does arithmetic, and reads no clock
  return Date.UTC(1970, month) / DAY;
}
