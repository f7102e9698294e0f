// The `timezone` option of `/settings`.
import { type Calendar, endOfDay, todayIn } from '../../games/day/calendar.js';
import { formatTimeOfDay } from '../../games/day/time-of-day.js';
import { words } from '../../games/day/words.js';
import { zoneNamed, zonesLike } from '../../games/day/zone-names.js';
import { dayIn, minuteIn } from '../../games/day/zones.js';
import { quote, type Refusal, refuse } from '../../games/refusal.js';
import { relativeTime } from '../../games/time.js';
import type { Language } from '../../games/words.js';
import { dayName } from '../../render/day/dates.js';
import { readCalendar } from '../../tables/server-settings.js';
import { setTimeZone } from '../../tables/time-zone.js';
import type { Caller, Typing } from '../call.js';
import { type Choice, MOST_CHOICES } from '../command.js';

const MOST_GUESSES = 3;

const timeIn = (zone: string, now: number): string => formatTimeOfDay(minuteIn(zone, now));

/** The zone, and its time, by which an admin can tell that it is the right one. */
export function clockText({ zone }: Calendar, now: number, t: Language): string {
  return t(words.zone.clock, { zone, time: timeIn(zone, now) });
}

export async function suggestZones({ services, text }: Typing): Promise<Choice[]> {
  return zonesLike(text, services.clock.now())
    .slice(0, MOST_CHOICES)
    .map((zone) => ({ name: `${zone} (${timeIn(zone, services.clock.now())})`, value: zone }));
}

function noSuchZone(typed: string, now: number): Refusal {
  const text = quote(typed);
  const guesses = zonesLike(typed, now).slice(0, MOST_GUESSES).map(quote);
  return guesses.length > 0
    ? refuse('no-such-zone', words.zone.guess, { text, zones: { or: guesses } })
    : refuse('no-such-zone', words.zone.unknown, { text });
}

/** Resolves to what the admin is told. */
export async function changeZone({ services, place, t }: Caller, typed: string): Promise<string | Refusal> {
  // Discord sends a choice's label if the admin has edited the command since choosing it.
  const zone = zoneNamed(typed.replace(/\(\d\d:\d\d\)\s*$/, ''));
  if (!zone) return noSuchZone(typed, services.clock.now());
  const before = await readCalendar(services, place.scope);
  const calendar = await setTimeZone(services.tables, place.scope, zone).catch((err: unknown) =>
    services.log.error({ err }, 'A change of time zone did not finish'),
  );
  // The usual apology would say that nothing was changed.
  if (!calendar) return refuse('zone-failed', words.zone.failed);
  const now = services.clock.now();
  const { day } = todayIn(calendar, now);
  const set = t(words.zone.set, { zone, when: relativeTime(endOfDay(calendar, day)) });
  const date = dayName(day, t);
  if (day > dayIn(zone, now)) return `${set}\n${t(words.zone.longDay, { date })}`;
  return day > todayIn(before, now).day ? `${set}\n${t(words.zone.newDay, { date })}` : set;
}
