import { firstDayOf } from '../../games/day/calendar.js';
import { DAY } from '../../games/time.js';
import type { Language } from '../../games/words.js';

const formats = new Map<string, Intl.DateTimeFormat>();

function dateIn(t: Language, day: number, parts: Intl.DateTimeFormatOptions): string {
  const key = `${t.tag} ${Object.keys(parts)}`;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(t.tag, { ...parts, timeZone: 'UTC' });
  formats.set(key, format);
  return format.format(day * DAY);
}

/** Such as `January 2027`. */
export function monthName(month: number, t: Language): string {
  return dateIn(t, firstDayOf(month), { month: 'long', year: 'numeric' });
}

/** Such as `Monday 4 January`. */
export function dayName(day: number, t: Language): string {
  return dateIn(t, day, { weekday: 'long', month: 'long', day: 'numeric' });
}

export function dateInFigures(day: number, t: Language): string {
  return dateIn(t, day, { day: '2-digit', month: '2-digit', year: 'numeric' });
}
