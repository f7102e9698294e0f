import { catCommand } from './cat/command.js';
import type { Command, Services } from './command.js';
import { felliCommand } from './felli/command.js';
import { forgetCommand } from './forget.js';
import { hangmanCommand } from './hangman/command.js';
import { helpCommand } from './help.js';
import { psynthesisCommand } from './psynthesis/command.js';
import { settingsCommand } from './settings.js';
import { leaderboardCommand } from './standings/leaderboard.js';
import { statsCommand } from './standings/stats.js';
import { tablesCommand } from './tables.js';

/** Every command of the bot. */
export function createCommands(services: Services): Command[] {
  const gameCommands = [
    hangmanCommand(services),
    felliCommand(services),
    psynthesisCommand(services),
    catCommand(services),
  ];
  const games = gameCommands.flatMap(({ game }) => game ?? []);
  return [
    ...gameCommands,
    helpCommand(games),
    tablesCommand(games),
    statsCommand(services),
    leaderboardCommand(services),
    settingsCommand(services),
    forgetCommand(services, gameCommands),
  ];
}
