import type { Command } from './command.js';
import { scheduleCommand } from './day/schedule.js';
import { forgetCommand } from './forget.js';
import type { Game } from './game.js';
import { gamesCommand } from './games.js';
import { helpCommand } from './help.js';
import { wordsCommand } from './lists/command.js';
import { settingsCommand } from './settings.js';
import { leaderboardCommand } from './standings/leaderboard.js';
import { statsCommand } from './standings/stats.js';
import { tablesCommand } from './tables.js';

/** Every command of a bot that runs these games. */
export function createCommands(games: readonly Game[]): Command[] {
  const rankings = games.flatMap((game) => game.rankings);
  const standings = [statsCommand(rankings), leaderboardCommand(rankings)];
  const lists = games.some(({ hasWordLists }) => hasWordLists) ? [wordsCommand] : [];
  return [
    ...games,
    helpCommand(games),
    tablesCommand,
    gamesCommand,
    ...standings,
    ...lists,
    scheduleCommand,
    settingsCommand,
    forgetCommand,
  ];
}
