import { LRUCache } from 'lru-cache';
import { MINUTE } from '../clock.js';
import { isRefusal, refuse } from '../games/refusal.js';
import type { Board, Message } from '../render/message.js';
import { DAILY_CLOSED, type Dailies, type DailyTable } from '../tables/daily.js';
import { readServerSettings } from '../tables/server-settings.js';
import type { Style } from '../tables/table.js';
import type { ActionCall, Call } from './call.js';
import type { Action, Handled, Services, SlashRoute } from './command.js';
import { askedStyle } from './options.js';

/** What one game brings to the daily routine. */
export interface DailyGame<Daily extends DailyTable> {
  readonly dailies: Dailies<Daily>;
  readonly defaultStyle: Style;
  deal(table: DailyTable, seed: number): Daily;
  board(table: Daily): Board;
  /** The result, with no spoiler. */
  share(table: Daily): Message;
}

const ALREADY_SHARED = refuse('shared', 'You have just shared that result here.');

/** The `daily` subcommand, and the actions behind Share and Play today's. */
export function dailyRoutine<Daily extends DailyTable>(
  services: Services,
  game: DailyGame<Daily>,
): { route: SlashRoute; actions: Record<string, Action> } {
  const { dailies } = game;
  /** A double tap should not post twice. */
  const shared = new LRUCache<string, true>({ max: 1000, ttl: 10 * MINUTE });

  async function open(call: Call, asked?: Style): Handled {
    const { scope } = call.place;
    const style = asked ?? (await readServerSettings(services, scope)).style ?? game.defaultStyle;
    const table = await dailies.open(scope, call.user.id, style, game.deal);
    if (isRefusal(table)) return table;
    if (!asked || asked === table.style) return call.postBoard(game.board(table));
    const restyled = await dailies.move(scope, call.user.id, table.id, (running) => ({ ...running, style }));
    return call.postBoard(game.board(isRefusal(restyled) ? { ...table, style } : restyled));
  }

  async function share(call: ActionCall): Handled {
    const table = await dailies.find(call.place.scope, call.user.id, call.args[0] ?? '');
    if (!table || !dailies.kind.isOver(table)) return DAILY_CLOSED;
    const key = `${call.place.channel}/${table.id}`;
    if (shared.has(key)) return ALREADY_SHARED;
    shared.set(key, true);
    return call.post(game.share(table)).catch((error: unknown) => {
      shared.delete(key);
      throw error;
    });
  }

  return {
    route: { visibility: 'private', run: (call) => open(call, askedStyle(call.options)) },
    actions: { 'daily-open': (call) => open(call), 'daily-share': share },
  };
}
