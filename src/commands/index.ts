import type { Command, Services } from './command.js';
import { hangmanCommand } from './hangman/command.js';
import { helpCommand } from './help.js';

/** Every command of the bot. */
export function createCommands(services: Services): Command[] {
  const gameCommands = [hangmanCommand(services)];
  const games = gameCommands.flatMap(({ game }) => game ?? []);
  return [...gameCommands, helpCommand(games)];
}
