import { LRUCache } from 'lru-cache';
import { words } from '../games/common-words.js';
import { DAILY_CLOSED, type DailyRules, type DailyTable, dailyMode, type LastPlayed } from '../games/daily.js';
import { restyled } from '../games/mode.js';
import { refuse } from '../games/refusal.js';
import type { Style } from '../games/table.js';
import { MINUTE } from '../games/time.js';
import type { Language, Phrase } from '../games/words.js';
import type { Board, Extras, Message } from '../render/message.js';
import { dailyRanking, type Ranking } from '../render/standings/rankings.js';
import { dailySeed } from '../tables/daily-seed.js';
import type { ActionCall, Call, Caller, Handled } from './call.js';
import { type Action, inPrivate, type SlashRoute } from './command.js';
import type { Mode } from './game.js';
import { askedStyle } from './options.js';
import { boardOf, displayFor, roomOf } from './play.js';

/** A daily puzzle's rules, and how it looks. */
export interface DailyGame<Daily extends DailyTable, Move, View> extends DailyRules<Daily, Move, View> {
  /** The name of the command whose `daily` subcommand opens it. */
  readonly command: string;
  readonly title: Phrase;
  readonly defaultStyle: Style;
  draw(view: View, t: Language, now: number, extras: Extras): Board;
  /** The result, with no spoiler. */
  share(view: View, t: Language): Message;
}

/** The parts that a game lists to have a daily puzzle. */
export interface DailyParts<Daily extends DailyTable, Move> {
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
    draw: ({ puzzle, now }, t, extras) => game.draw(puzzle, t, now, extras),
    describe: (_view, t) => t(words.daily.summary, { command }),
  };
  /** A double tap should not post twice. */
  const shared = new LRUCache<string, true>({ max: 1000, ttl: 10 * MINUTE });

  async function open(call: Call, asked?: Style): Handled {
    const here = roomOf(call, mode);
    const [display, seed] = await Promise.all([
      displayFor(call, asked, game.defaultStyle),
      dailySeed(call.services, call.place.scope),
    ]);
    const opened = await here.change((room) => {
      const table = rules.open(room, call.user.id, display, seed);
      return typeof table === 'string' ? table : restyled(room, table, asked);
    });
    const table = typeof opened === 'string' ? await here.find(opened) : opened;
    return table ? call.postBoard(boardOf(call, mode, { ...table, style: asked ?? table.style })) : DAILY_CLOSED;
  }

  async function share(call: ActionCall): Handled {
    const table = await roomOf(call, mode).find(call.args[0] ?? '');
    if (!table || !mode.isOver(table)) return DAILY_CLOSED;
    const key = `${call.place.channel}/${table.id}`;
    if (shared.has(key)) return refuse('shared', words.daily.alreadyShared);
    shared.set(key, true);
    return call.post(game.share(mode.view(table, call.services.clock.now()).puzzle, call.t)).catch((error: unknown) => {
      shared.delete(key);
      throw error;
    });
  }

  return {
    mode,
    ranking: dailyRanking(rules.ledger, title, `/${command} daily`),
    route: inPrivate((call) => open(call, askedStyle(call.options))),
    actions: { 'daily-open': (call) => open(call), 'daily-share': share },
    async peek(caller) {
      return (await roomOf(caller, mode).peek()).tables[0];
    },
  };
}
