import { type Calendar, calendarIn, withZone } from '../games/day/calendar.js';
import { DAILY_SEEDS } from './daily-seed.js';
import { parsePlace } from './place.js';
import { changeServerSettings } from './server-settings.js';
import { unlessNewer } from './store-faults.js';
import type { Tables } from './tables.js';

/** Sets a scope's time zone, and has its tables follow. It can be repeated after a failure. */
export async function setTimeZone(tables: Tables, scope: string, zone: string): Promise<Calendar> {
  const { context } = tables;
  const { documents, clock } = context;
  // Without a seed nobody has had a puzzle or a day's limit, so the date may as well go back.
  const hasCountedDays = (await documents.read(DAILY_SEEDS, scope)) !== undefined;
  const { calendar } = await changeServerSettings(context, scope, (before) => ({
    calendar: hasCountedDays ? withZone(before.calendar, zone, clock.now()) : calendarIn(zone),
  }));
  for (const rooms of (await tables.holdings()).rooms.filter(({ mode }) => mode.rezone)) {
    for await (const id of documents.ids(rooms.kind, `${scope}/`))
      await unlessNewer(rooms.at(parsePlace(id)).change((room) => rooms.mode.rezone?.(room, calendar)));
  }
  return calendar;
}
