// The morning post, in many servers at once. SCALE=0.1 takes a tenth of them, for a quick try.
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/clock.js';
import { scheduleRoom } from '../../src/commands/day/morning.js';
import type { Services } from '../../src/commands/services.js';
import { firstDayOf, monthOf, UTC_CALENDAR } from '../../src/games/day/calendar.js';
import { setSchedule } from '../../src/games/day/schedule.js';
import { dayOf } from '../../src/games/time.js';
import { ENGLISH } from '../../src/games/words.js';
import { type Channel, channel, player, server } from '../../src/playground/index.js';
import { placeOf } from '../../src/tables/place.js';
import { documentsOf } from '../../src/tables/standings/documents.js';
import { HANGMAN, seats } from './players.js';
import { figure, report, seconds, spread } from './report.js';
import { startParlor, using } from './rig.js';
import { filling, inBatches, scaled } from './stores.js';
import { QUIET, Traffic } from './traffic.js';
import { playCalmly } from './waits.js';

/** Time for the bot to start, and for the players to warm it up. */
const UNTIL_MORNING = 20 * SECOND;

/** A server's standings on its heaviest morning: ten solvers of each daily, and ten players in each of last month's races. */
async function plantMorning(services: Services, where: Channel, players: readonly string[]): Promise<void> {
  const { scope } = placeOf(where.server?.id ?? null, where.id);
  const day = dayOf(services.clock.now());
  const figures = { day: day - 1, streak: 3, solved: 3, played: 3, won: 3, found: 30, best: 30 };
  for (const { ledger } of services.games.flatMap(({ rankings }) => rankings)) {
    const lines = players.map((id) => ledger.schema.parse({ ...ledger.blank(id), ...figures }));
    const sheet = { lines, months: [{ month: monthOf(day) - 1, lines }], counted: [] };
    await services.documents.locked(documentsOf(ledger).sheet, scope, ({ save }) => save(sheet));
  }
}

/** Every server's morning post falls due in the same millisecond, and names last month's champions. */
export function morning(): Promise<void> {
  const channels = Array.from({ length: scaled(2500) }, (_, index) =>
    channel('morning', { server: server(`Early ${index}`) }),
  );
  let dueAt = 0;
  const fill = filling(async (services) => {
    const each = (plant: (where: Channel, index: number) => Promise<unknown>): Promise<void> =>
      inBatches(channels.length, (index) => plant(channels[index] as Channel, index));
    await each((where, index) =>
      plantMorning(
        services,
        where,
        Array.from({ length: 10 }, (_, seat) => player(`Solver ${index} ${seat}`).id),
      ),
    );
    dueAt = Date.now() + UNTIL_MORNING;
    const schedule = { minute: 0, style: 'text', language: ENGLISH.tag } as const;
    const postedDay = firstDayOf(monthOf(dayOf(dueAt))) - 1;
    await each((where) =>
      scheduleRoom({ services, place: placeOf(where.server?.id ?? null, where.id) }).change((room) =>
        room.put({ ...setSchedule(room, { ...schedule, channel: where.id }, UTC_CALENDAR), dueAt, postedDay }),
      ),
    );
  });
  const traffic = new Traffic();
  return using([startParlor(fill, { channels, onCall: traffic.onCall })], async ({ discord }) => {
    if (Date.now() >= dueAt) throw new Error('The bot was not running before the posts fell due');
    const players = seats(discord, HANGMAN, 100);
    const start = performance.now() + dueAt - Date.now();
    await playCalmly(players, () => performance.now() > start - 2 * SECOND);
    const lastAt = (): number => traffic.posts.at(-1)?.at ?? start;
    const isQuiet = (): boolean => performance.now() > lastAt() + QUIET;
    const waits = await playCalmly(players, () => traffic.posts.length >= channels.length || isQuiet());
    while (!isQuiet()) await sleep(SECOND);
    const texts = traffic.posts.map(({ text }) => text);
    const out = new Set(texts.filter((text) => text.includes('Champions'))).size;
    report(
      `${figure(channels.length)} morning posts`,
      `${figure(out)} out in ${seconds(lastAt() - start)}, ${texts.length - new Set(texts).size} repeated`,
      'all, once, in 120 s',
    );
    report('Most bot-token requests in any second', `${traffic.busiestSecond}`, 'at most 50');
    report('Answers of 429', `${traffic.limited}`, '0');
    report(`${figure(waits.length)} moves in 100 channels meanwhile`, spread(waits), '99% within 250 ms');
  });
}
