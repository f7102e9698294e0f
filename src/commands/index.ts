import type { Command } from './command.js';
import { scheduleCommand } from './day/schedule.js';
import { duelsOf } from './duel/game.js';
import type { Game } from './game.js';
import { forgetCommand } from './general/forget.js';
import { gamesCommand } from './general/games.js';
import { helpCommand } from './general/help.js';
import { settingsCommand } from './general/settings.js';
import { tablesCommand } from './general/tables.js';
import { wordsCommand } from './lists/command.js';
import { playCommand } from './pages/play-command.js';
import { leaderboardCommand } from './standings/leaderboard.js';
import { rankingsOf } from './standings/rankings.js';
import { statsCommand } from './standings/stats.js';
import { tournamentCommand } from './tournament/command.js';

/** Every command of a bot that runs these games. */
export function createCommands(games: readonly Game[], hasBoardPages = false): Command[] {
  const rankings = rankingsOf(games);
  const standings = [statsCommand(rankings), leaderboardCommand(rankings)];
  const lists = games.some(({ hasWordLists }) => hasWordLists) ? [wordsCommand] : [];
  const duels = duelsOf(games);
  const tournaments = duels.length > 0 ? [tournamentCommand(duels)] : [];
  return [
    ...games,
    helpCommand(games),
    ...(hasBoardPages ? [playCommand] : []),
    tablesCommand,
    gamesCommand,
    ...standings,
    ...lists,
    ...tournaments,
    scheduleCommand,
    settingsCommand,
    forgetCommand,
  ];
}
