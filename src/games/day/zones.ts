// Clocks on the wall, by the platform's time zone database. A day is a date, counted from 1970-01-01.
import { DAY, dayOf, MINUTE } from '../time.js';

export const UTC = 'UTC';

/** Making one takes far longer than using it, and there are only a few hundred zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** How far a zone's clocks are ahead of UTC at some time. */
export function offsetAt(zone: string, time: number): number {
  if (zone === UTC) return 0;
  const format = formats.get(zone) ?? new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  formats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

export function dayIn(zone: string, time: number): number {
  return dayOf(time + offsetAt(zone, time));
}

/** The minutes since midnight that a zone's clocks show. */
export function minuteIn(zone: string, time: number): number {
  return Math.floor(((time + offsetAt(zone, time)) % DAY) / MINUTE);
}

/** A time that the clocks show twice is the first of them. One that they skip comes as much later as they jump. */
function whenClocksShow(zone: string, shown: number): number {
  const [before, after] = [shown - offsetAt(zone, shown - DAY), shown - offsetAt(zone, shown + DAY)];
  return [before, after].find((time) => time + offsetAt(zone, time) === shown) ?? before;
}

export function startOfDay(zone: string, day: number): number {
  return whenClocksShow(zone, day * DAY);
}

/** When it is this many minutes past midnight. It is always within the day, though Greenland skips its last hour. */
export function timeOn(zone: string, day: number, minute: number): number {
  return Math.min(whenClocksShow(zone, day * DAY + minute * MINUTE), startOfDay(zone, day + 1) - MINUTE);
}
