import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calendarIn, endOfDay, hasMissedADay, todayIn, withZone } from '../../../src/games/day/calendar.js';
import { formatTimeOfDay, parseTimeOfDay } from '../../../src/games/day/time-of-day.js';
import { zoneNamed, zonesLike } from '../../../src/games/day/zone-names.js';
import { dayIn, timeOn } from '../../../src/games/day/zones.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { ENGLISH } from '../../../src/games/words.js';
import { morningPost } from '../../../src/render/day/morning.js';

const zones = fc.constantFrom(...zonesLike('', 0));
const farApart = fc.constantFrom('UTC', 'Pacific/Kiritimati', 'Pacific/Niue', 'Asia/Kathmandu', 'America/Santiago');
const times = fc.integer({ min: Date.UTC(2027, 0), max: Date.UTC(2030, 0) });
const minutes = fc.nat(24 * 60 - 1);

test.for([
  ['skipped', 'America/Los_Angeles', '2027-03-14', '2:30', '03:30-07:00'],
  ['repeated', 'America/Los_Angeles', '2027-11-07', '1:30', '01:30-07:00'],
  ['skipped at midnight', 'America/Santiago', '2027-09-05', '0:00', '01:00-03:00'],
  ['skipped at the end of the day', 'America/Nuuk', '2027-03-27', '23:30', '22:59-02:00'],
])('a time that is %s comes once, on its own day', ([, zone, date, time, expected]) => {
  expect(timeOn(zone, Date.parse(date) / DAY, parseTimeOfDay(time))).toBe(Date.parse(`${date}T${expected}`));
});

test('in every zone, a day ends when its date does, and holds each of its times', () => {
  fc.assert(
    fc.property(zones, times, minutes, (zone, now, minute) => {
      const day = dayIn(zone, now);
      const end = endOfDay(calendarIn(zone), day);
      expect([end - 1, end, timeOn(zone, day, minute)].map((time) => dayIn(zone, time))).toEqual([day, day + 1, day]);
    }),
  );
});

test('through any changes of zone the day never goes back, and a player who comes every 23 hours misses none', () => {
  const changes = fc.array(fc.tuple(fc.nat(7 * HOUR), farApart), { maxLength: 3 });
  fc.assert(
    fc.property(farApart, times, fc.array(changes, { maxLength: 6 }), (first, start, rounds) => {
      let calendar = calendarIn(first);
      for (const [round, between] of rounds.entries()) {
        let now = start + round * 23 * HOUR;
        const played = todayIn(calendar, now).day;
        for (const [wait, zone] of between) {
          now += wait;
          const before = todayIn(calendar, now).day;
          calendar = withZone(calendar, zone, now);
          expect(todayIn(calendar, now).day).toBeGreaterThanOrEqual(before);
        }
        expect(hasMissedADay(played, todayIn(calendar, start + (round + 1) * 23 * HOUR))).toBe(false);
      }
    }),
  );
});

test('a change of zone brings back no streak that had ended', () => {
  fc.assert(
    fc.property(farApart, farApart, times, (from, to, now) => {
      expect(hasMissedADay(dayIn(from, now) - 2, todayIn(withZone(calendarIn(from), to, now), now))).toBe(true);
    }),
  );
});

test('every time of day is read as people type it', () => {
  fc.assert(
    fc.property(minutes, fc.constantFrom(':', '.', 'h', ''), fc.constantFrom('m', '.M.', ''), (minute, mark, end) => {
      const [hour, past] = [Math.floor(minute / 60), formatTimeOfDay(minute).slice(3)];
      const typed = [`${hour}${mark}${past}`, ` ${hour % 12 || 12}${mark}${past} ${hour < 12 ? 'a' : 'P'}${end}`];
      expect([formatTimeOfDay(minute), ...typed].map(parseTimeOfDay)).toEqual([minute, minute, minute]);
    }),
  );
  expect(['9', '9am', '12am', '12pm', 'Noon', '24:00', '９：００'].map(parseTimeOfDay)).toEqual([
    540, 540, 0, 720, 720, 0, 540,
  ]);
  for (const text of ['', '25', '24:01', '9:60', '9.5', '13pm', '0am', '-1', '9 EST', 'constructor'])
    expect(parseTimeOfDay(text), text).toBeUndefined();
});

test('a zone is known by its city, and by its old name', () => {
  const typed = ['São Paulo', 'europe/kiev', 'US/Pacific', 'gmt', 'EST', ''];
  expect(typed.map(zoneNamed)).toEqual([
    'America/Sao_Paulo',
    'Europe/Kyiv',
    'America/Los_Angeles',
    'UTC',
    undefined,
    undefined,
  ]);
});

test.for([
  ['PST', 'America/Los_Angeles'],
  ['Pacific', 'America/Los_Angeles'],
  ['eastern standard time', 'America/New_York'],
  ['India', 'Asia/Kolkata'],
  ['mumb', 'Asia/Kolkata'],
  ['Kiev', 'Europe/Kyiv'],
  ['UTC+2', 'Europe/Kyiv'],
  ['gmt -5', 'America/New_York'],
  ['+05:45', 'Asia/Kathmandu'],
  ['', 'UTC'],
])('`%s` suggests %s first', ([typed, zone]) => {
  expect(zonesLike(typed, Date.UTC(2027, 0))[0]).toBe(zone);
});

test('a morning post fits a message, however many games and solvers there are', () => {
  const title = { key: 'title', english: 'T'.repeat(50) };
  const solvers = Array(40).fill({ id: '1'.repeat(19), streak: 100 });
  const postOf = (games: number) =>
    morningPost(
      { day: 0, endsAt: 0, lastMonth: 0, champions: [], puzzles: Array(games).fill({ command: 'c', title, solvers }) },
      ENGLISH,
    ).content;
  expect(postOf(2)).toContain('and 30 more');
  expect(postOf(8).match(/and 37 more/g)).toHaveLength(8);
  expect(postOf(25).length).toBeLessThanOrEqual(2000);
});
