// The mode that makes a server's morning post.
import { endOfDay, monthOf, todayIn } from '../../games/day/calendar.js';
import { namesChampions, type Schedule, type ScheduleMove, scheduleRules } from '../../games/day/schedule.js';
import { formatTimeOfDay } from '../../games/day/time-of-day.js';
import { words } from '../../games/day/words.js';
import { timeOn } from '../../games/day/zones.js';
import { relativeTime } from '../../games/time.js';
import type { Language } from '../../games/words.js';
import { type Champions, morningPost, type Puzzle } from '../../render/day/morning.js';
import type { Message } from '../../render/message.js';
import type { Ranking } from '../../render/standings/rankings.js';
import { guarded } from '../../tables/context.js';
import type { RoomHandle } from '../../tables/room-handle.js';
import { readServerSettings, type ServerSettings } from '../../tables/server-settings.js';
import { linesOf } from '../../tables/standings/standings.js';
import { unlessNewer } from '../../tables/store-faults.js';
import type { Caller } from '../call.js';
import type { Game, Mode } from '../game.js';
import type { Hosting } from '../hosting.js';
import type { Services } from '../services.js';
import { placesIn, type Race, raceOf, rankingIn } from '../standings/periods.js';
import { rankingsOf } from '../standings/rankings.js';

const { schedule } = words;
/** More who share a first place are not counted. */
const MOST_CHAMPIONS = 100;

async function puzzleOf(services: Services, scope: string, game: Game, yesterday: number): Promise<Puzzle[]> {
  if (!game.daily) return [];
  const ranking = game.rankings.find(({ streakOn }) => streakOn);
  const lines = (ranking && (await unlessNewer(linesOf(services, ranking.ledger, scope)))) ?? [];
  const solvers = lines
    .map((line) => ({ id: line.id, streak: ranking?.streakOn?.(line, yesterday) ?? 0 }))
    .filter(({ streak }) => streak > 0)
    .sort((a, b) => b.streak - a.streak);
  return [{ command: game.name, title: game.daily, solvers }];
}

/** As with a medal, a title needs a score above zero. */
async function championsOf(services: Services, race: Race, ranking: Ranking, t: Language): Promise<Champions[]> {
  const places = await unlessNewer(placesIn(services, race, ranking, { top: MOST_CHAMPIONS }));
  const best = places?.top.filter(({ rank, score }) => rank === 1 && score > 0) ?? [];
  const rows =
    guarded(services, () => best.map(({ line, score }) => rankingIn(race, ranking).row(line, score, t))) ?? [];
  // A row says more than the score, so it may not be true of all who share one.
  return [...new Set(rows)].map((row) => ({
    title: ranking.title,
    players: best.filter((_, index) => rows[index] === row).map(({ line }) => line.id),
    row,
  }));
}

async function compose(
  { services, place }: Hosting,
  table: Schedule,
  { calendar, language }: ServerSettings,
  day: number,
): Promise<Message> {
  const [{ games, clock }, t] = [services, services.language(language ?? table.language)];
  const race = raceOf('last-month', place.scope, calendar, clock.now());
  const rankings = namesChampions(table, day) ? rankingsOf(games) : [];
  const puzzles = (await Promise.all(games.map((game) => puzzleOf(services, place.scope, game, day - 1)))).flat();
  const champions = (await Promise.all(rankings.map((ranking) => championsOf(services, race, ranking, t)))).flat();
  return morningPost({ day, endsAt: endOfDay(calendar, day), puzzles, lastMonth: monthOf(day) - 1, champions }, t);
}

/** Only ever posts for today, so a day that has passed in an outage gets no post. */
async function host(hosting: Hosting, table: Schedule): Promise<ScheduleMove> {
  const { services, place } = hosting;
  const settings = await readServerSettings(services, place.scope);
  const { calendar } = settings;
  const now = services.clock.now();
  const day = Math.max(todayIn(calendar, now).day, (table.postedDay ?? 0) + 1);
  if (now < timeOn(calendar.zone, day, table.minute)) return { kind: 'early', day, calendar };
  if (!services.games.some(({ daily }) => daily)) return { kind: 'early', day: day + 1, calendar };
  const message = await compose(hosting, table, settings, day);
  const kind = await hosting.post(message, `morning/${place.scope}/${day}`, table.channel).catch((err: unknown) => {
    services.log.warn({ err, channelId: table.channel }, 'A morning post was not sent, and will be tried again');
    return 'failed' as const;
  });
  return { kind, day, calendar };
}

/** Where and when it posts, and what keeps it from that. */
export function scheduleText({ channel, minute, dueAt, refusals }: Schedule, t: Language): string {
  const stands = t(schedule.stands, {
    channel: `<#${channel}>`,
    time: formatTimeOfDay(minute),
    when: relativeTime(dueAt),
  });
  return refusals > 0 ? `${stands}\n${t(schedule.wasRefused)}` : stands;
}

export const scheduleMode: Mode<Schedule, ScheduleMove, Schedule, number> = {
  ...scheduleRules,
  title: schedule.title,
  isUnseen: true,
  draw: (view, t) => ({ title: t(schedule.title), message: () => ({ content: scheduleText(view, t) }) }),
  describe: () => undefined,
  host,
};

/** A server has one, whichever channel it posts in, so that moving it is one write. */
export function scheduleRoom({
  services,
  place,
}: Pick<Caller, 'services' | 'place'>): RoomHandle<Schedule, ScheduleMove, number> {
  return services.tables.of(scheduleMode).at({ scope: place.scope, channel: 'morning' });
}
