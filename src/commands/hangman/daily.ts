import { dailyBoard, dailyShare } from '../../render/hangman/daily-board.js';
import { DAILY_CLOSED, Dailies } from '../../tables/daily.js';
import { type DailyHangman, dailyHangmanTables, dealDaily, guessAtDaily } from '../../tables/hangman/daily.js';
import type { Services } from '../command.js';
import type { DailyGame } from '../daily.js';
import type { Venue } from './keypad.js';

export function dailyHangman(services: Services): DailyGame<DailyHangman> & Venue<DailyHangman> {
  const dailies = new Dailies(services, dailyHangmanTables);
  const { streak } = dailyHangmanTables;
  return {
    dailies,
    defaultStyle: 'text',
    prefix: 'daily-',
    over: DAILY_CLOSED,
    deal: dealDaily,
    board: (table, word?: number) => dailyBoard(table, streak(table), services.clock.now(), word),
    share: (table) => dailyShare(table, streak(table)),
    guess: ({ place, user }, id, guess) =>
      dailies.move(place.scope, user.id, id, (table) => guessAtDaily(table, guess)),
    find: ({ place, user }, id) => dailies.find(place.scope, user.id, id),
  };
}
