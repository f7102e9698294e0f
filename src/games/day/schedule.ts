// When a server's morning post is due. Its one table lasts until it is stopped.
import { z } from 'zod';
import type { ModeRules, Room } from '../mode.js';
import { type Display, NOT_RUNNING, OUTDATED, tableFields } from '../table.js';
import { MINUTE, SECOND } from '../time.js';
import { type Calendar, calendarSchema, firstDayOf, monthOf, todayIn } from './calendar.js';
import { timeOn } from './zones.js';

/** After so many refused posts in a row, nobody is going to give the permission back. */
const MOST_REFUSALS = 7;
const SHORTEST_PAUSE = 5 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

const schema = z.object({
  ...tableFields,
  channel: z.string(),
  /** Since midnight, in the server's zone. */
  minute: z.int(),
  dueAt: z.number(),
  /** The day of the last post that Discord took. */
  postedDay: z.int().nullable(),
  refusals: z.int(),
  isStopped: z.boolean(),
});

export type Schedule = z.infer<typeof schema>;

const moveSchema = z.object({
  /** What came of a day's post. It is `early` if that day's time has yet to come, and `failed` in an outage. */
  kind: z.enum(['sent', 'refused', 'gone', 'early', 'failed']),
  day: z.int(),
  calendar: calendarSchema,
});

export type ScheduleMove = z.infer<typeof moveSchema>;

/** It remembers the day of its last post, so that stopping and starting gives no second one. */
type ScheduleRoom = Room<Schedule, number>;

/** Today's time, which may have passed, unless today has had its post. */
function owedAt({ memory, now }: ScheduleRoom, minute: number, calendar: Calendar): number {
  return timeOn(calendar.zone, Math.max(memory + 1, todayIn(calendar, now).day), minute);
}

function comingAt(room: ScheduleRoom, minute: number, calendar: Calendar): number {
  const owed = owedAt(room, minute, calendar);
  return owed >= room.now ? owed : timeOn(calendar.zone, todayIn(calendar, room.now).day + 1, minute);
}

/** Starts the schedule, or moves it. */
export function setSchedule(
  room: ScheduleRoom,
  { channel, minute, ...display }: Display & Pick<Schedule, 'channel' | 'minute'>,
  calendar: Calendar,
): Schedule {
  const [table = { ...room.newTable(display, []), postedDay: null, isStopped: false }] = room.tables;
  return room.put({ ...table, ...display, channel, minute, refusals: 0, dueAt: comingAt(room, minute, calendar) });
}

/** Gives the schedule that ran, if one did. */
export function stopSchedule(room: ScheduleRoom): Schedule | undefined {
  const [table] = room.tables;
  return table && room.put({ ...table, isStopped: true });
}

/** On the first of a month, or in the first post after it. */
export function namesChampions({ postedDay }: Schedule, day: number): boolean {
  return (postedDay ?? day - 1) < firstDayOf(monthOf(day));
}

function afterTry(table: Schedule, { kind, day, calendar }: ScheduleMove, room: ScheduleRoom): Schedule {
  const on = (date: number): number => timeOn(calendar.zone, date, table.minute);
  switch (kind) {
    case 'sent':
      return { ...table, dueAt: on(day + 1), postedDay: day, refusals: 0 };
    case 'refused':
      return {
        ...table,
        dueAt: on(day + 1),
        refusals: table.refusals + 1,
        isStopped: table.refusals + 1 >= MOST_REFUSALS,
      };
    case 'gone':
      return { ...table, isStopped: true };
    case 'early':
      return { ...table, dueAt: on(day) };
    case 'failed':
      // To wait for as long as the post is late doubles the pause each time.
      return { ...table, dueAt: room.now + Math.min(Math.max(room.now - on(day), SHORTEST_PAUSE), LONGEST_PAUSE) };
  }
}

export const scheduleRules: ModeRules<Schedule, ScheduleMove, Schedule, number> = {
  name: 'schedule',
  version: 1,
  schema,
  moveSchema,
  memory: { schema: z.int(), initial: 0 },
  remembersFinished: 0,
  canWait: true,
  tableOf: ([table]) => table ?? NOT_RUNNING,
  act(table, move, { seen, room }) {
    if (move.kind === 'sent') room.remember(move.day);
    if (seen === table.revision) return afterTry(table, move, room);
    // An admin has set another time or zone while the post was on its way.
    if (move.kind !== 'sent') return OUTDATED;
    return { ...afterTry(table, move, room), dueAt: room.now };
  },
  view: (table) => table,
  due: ({ dueAt }) => [{ kind: 'work', at: dueAt, isSlow: true }],
  isOver: ({ isStopped }) => isStopped,
  players: () => [],
  result: () => undefined,
  closesAt: () => Number.POSITIVE_INFINITY,
  rezone(room, calendar) {
    // Once it has begun to post, a day whose time has passed in the new zone gets its post at once.
    for (const table of room.tables)
      room.put({ ...table, dueAt: (table.postedDay === null ? comingAt : owedAt)(room, table.minute, calendar) });
  },
};
