import { words } from '../../games/common-words.js';
import {
  DAILY_CLOSED,
  type DailyRules,
  type DailyTable,
  type DailyTime,
  dailyMode,
  type LastPlayed,
  sinceReset,
  timesOn,
} from '../../games/daily.js';
import { streakAtStake } from '../../games/daily-ledger.js';
import { endOfDay, todayIn } from '../../games/day/calendar.js';
import { isRefusal, type Refusal, refuse } from '../../games/refusal.js';
import type { Style } from '../../games/table.js';
import { relativeTime } from '../../games/time.js';
import { ENGLISH, type Language, type Phrase } from '../../games/words.js';
import type { Board, Extras, Message } from '../../render/message.js';
import { dailyRanking, type Ranking } from '../../render/standings/rankings.js';
import { dailySeed } from '../../tables/daily-seed.js';
import { gamesToday, takeGame } from '../../tables/day-limits.js';
import { languageOn, readServerSettings } from '../../tables/server-settings.js';
import { countOnce } from '../../tables/standings/count.js';
import type { ActionCall, Call, Caller, Handled } from '../call.js';
import { type Action, inPrivate, type SlashRoute } from '../command.js';
import type { Mode } from '../game.js';
import { askedStyle } from '../options.js';
import { boardOf, displayFor, roomOf, sharedLanguage } from '../play-move.js';
import { type WhichGame, whichGame } from './which-game.js';

/** More than a month of sharing each day's result. */
const SHARES_KEPT = 40;

/** A daily puzzle's rules, and how it looks. */
export interface DailyGame<Daily extends DailyTable, Move, View> extends DailyRules<Daily, Move, View> {
  /** The name of the command whose `daily` subcommand opens it. */
  readonly command: string;
  readonly title: Phrase;
  readonly defaultStyle: Style;
  draw(view: View, t: Language, time: DailyTime, extras: Extras): Board;
  /** The result, with no spoiler. */
  share(view: View, t: Language): Message;
}

/** The parts that a game lists to have a daily puzzle. */
export interface DailyParts<Daily extends DailyTable, Move> extends Omit<WhichGame<Daily, Move>, 'answer'> {
  readonly mode: Mode<Daily, Move, unknown, LastPlayed>;
  readonly ranking: Ranking;
  readonly route: SlashRoute;
  readonly actions: Readonly<Record<string, Action>>;
  /** The caller's unfinished puzzle. It takes no lock. */
  peek(caller: Caller): Promise<Daily | undefined>;
}

export function daily<Daily extends DailyTable, Move, View>(
  game: DailyGame<Daily, Move, View>,
): DailyParts<Daily, Move> {
  const { title, command } = game;
  const rules = dailyMode(game);
  const mode: Mode<Daily, Move, ReturnType<typeof rules.view>, LastPlayed> = {
    ...rules,
    title,
    draw: ({ puzzle, time }, t, extras) => game.draw(puzzle, t, time, extras),
    describe: (_view, t) => t(words.daily.summary, { command }),
  };

  /** The caller's unfinished puzzle, or else today's, which may be finished. */
  async function puzzleFor(call: Call, asked: Style | undefined): Promise<Daily | Refusal> {
    const { services, place, user } = call;
    const here = roomOf(call, mode);
    const party = { scope: place.scope, players: [user.id] };
    const [display, seed, settings, begunToday] = await Promise.all([
      displayFor(call, asked, game.defaultStyle),
      dailySeed(services, place.scope),
      readServerSettings(services, place.scope),
      gamesToday(services, party, mode.name),
    ]);
    const { calendar } = settings;
    // In the bot's DM there is no setting, and nobody else who must get the same puzzle.
    const usual = call.isAlone ? call.t.tag : ENGLISH.tag;
    const dealing = { seed, calendar, languageOn: (day: number) => languageOn(settings, day) ?? usual };
    const today = (): number => todayIn(calendar, services.clock.now()).day;
    const { table, last } = await here.change((room) => {
      const { tables, memory } = room;
      if (tables[0]) return { table: room.restyle(tables[0], asked) };
      if (memory && memory.day >= today()) return { last: memory };
      return begunToday > 0 ? {} : { table: rules.begin(room, user.id, display, dealing) };
    });
    const finished = last && (await here.find(last.id));
    if (finished)
      return { ...sinceReset(finished, last), style: asked ?? finished.style, times: timesOn(calendar, finished.day) };
    if (last) return DAILY_CLOSED;
    if (!table)
      return refuse('played-today', words.daily.forgotten, { when: relativeTime(endOfDay(calendar, today())) });
    // Before the puzzle is shown, and again at its next opening if this fails.
    if (begunToday === 0 && table.day === today()) {
      const source = { scope: place.scope, room: mode.name, game: table.id, endedAt: table.touchedAt, pending: [] };
      if (table.streakBefore > 0) await countOnce(services, streakAtStake(rules.ledger, table), source);
      await takeGame(services, party, mode.name, 1);
    }
    return table;
  }

  async function open(call: Call, asked?: Style): Handled {
    const table = await puzzleFor(call, asked);
    return isRefusal(table) ? table : call.postBoard(boardOf(call, mode, table));
  }

  async function share(call: ActionCall): Handled {
    const here = roomOf(call, mode);
    const table = await here.find(call.args[0] ?? '');
    if (!table || !mode.isOver(table)) return DAILY_CLOSED;
    const t = await sharedLanguage(call);
    const key = `${call.place.channel}/${table.id}`;
    /** Resolves to what the room remembered before. */
    const mark = (isShared: boolean): Promise<LastPlayed> =>
      here.change((room) => {
        const { memory } = room;
        const others = memory?.shared?.filter((each) => each !== key) ?? [];
        if (memory) room.remember({ ...memory, shared: isShared ? [key, ...others].slice(0, SHARES_KEPT) : others });
        return memory;
      });
    const last = await mark(true);
    if (last?.shared?.includes(key)) return refuse('shared', words.daily.alreadyShared);
    const { puzzle } = mode.view(sinceReset(table, last), call.services.clock.now());
    return call.post(game.share(puzzle, t)).catch(async (error: unknown) => {
      await mark(false);
      throw error;
    });
  }

  const { answer, ...typing } = whichGame(command, mode);
  return {
    ...typing,
    mode,
    ranking: dailyRanking(rules.ledger, title, `/${command} daily`),
    route: inPrivate((call) => open(call, askedStyle(call.options))),
    actions: { 'daily-open': (call) => open(call), 'daily-share': share, meant: answer },
    async peek(caller) {
      return (await roomOf(caller, mode).peek()).tables[0];
    },
  };
}
