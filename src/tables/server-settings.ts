import { z } from 'zod';
import { SECOND } from '../clock.js';
import { within } from '../deadline.js';
import { type Calendar, calendarSchema, UTC_CALENDAR } from '../games/day/calendar.js';
import { STYLES } from '../games/table.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';

/** Who may type their own secret words: anyone, moderators and admins, or nobody. */
export const CUSTOM_WORDS = ['on', 'staff', 'off'] as const;

const schema = z.object({
  customWords: z.enum(CUSTOM_WORDS),
  customNames: z.boolean(),
  /** `null` leaves each game its own default. */
  style: z.enum(STYLES).nullable(),
  calendar: calendarSchema.default(UTC_CALENDAR),
  /** A hash for each player who is kept off the standings. */
  keptOff: z.array(z.string()).default([]),
  /** Their ids, for admins to see, unless they have erased their data since. */
  keptOffIds: z.array(z.string()).default([]),
  /** The tag of the language of what everyone sees. `null` leaves each board in its starter's. */
  language: z.string().nullable().default(null),
  /** The last day on which that was changed, and what it was when that day began. */
  languageChange: z.object({ day: z.int(), from: z.string().nullable() }).nullable().default(null),
});

/** The switches of `/settings`. They are read when a game starts or is counted, never on another move. */
export type ServerSettings = z.infer<typeof schema>;

const DEFAULTS: ServerSettings = {
  customWords: 'on',
  customNames: true,
  style: null,
  calendar: UTC_CALENDAR,
  keptOff: [],
  keptOffIds: [],
  language: null,
  languageChange: null,
};
export const SERVER_SETTINGS: DocumentKind<ServerSettings> = {
  name: 'settings',
  version: 2,
  migrations: {
    1(older) {
      const settings = z.looseObject({ customWords: z.boolean() }).parse(older);
      return { ...settings, customWords: settings.customWords ? 'on' : 'off' };
    },
  },
  schema,
};

export async function readServerSettings({ documents }: TableContext, scope: string): Promise<ServerSettings> {
  return (await documents.read(SERVER_SETTINGS, scope)) ?? DEFAULTS;
}

export async function readCalendar(context: TableContext, scope: string): Promise<Calendar> {
  return (await readServerSettings(context, scope)).calendar;
}

/** The language of a day's puzzles. A change waits for the next day, so that the whole server has the same ones. */
export function languageOn({ language, languageChange: change }: ServerSettings, day: number): string | null {
  return change && day <= change.day ? change.from : language;
}

export function changeServerSettings(
  { documents }: TableContext,
  scope: string,
  changes: Partial<ServerSettings> | ((before: ServerSettings) => Partial<ServerSettings>),
): Promise<ServerSettings> {
  return documents.locked(SERVER_SETTINGS, scope, async (document) => {
    const before = document.value ?? DEFAULTS;
    const settings = { ...before, ...(typeof changes === 'function' ? changes(before) : changes) };
    await document.save(settings);
    return settings;
  });
}

/** For an answer that cannot be deferred, as a form cannot: `undefined` unless the store gives them within a second. */
export function glanceAtServerSettings(context: TableContext, scope: string): Promise<ServerSettings | undefined> {
  return within(SECOND, readServerSettings(context, scope), () => new Error('Too slow')).catch(() => undefined);
}
