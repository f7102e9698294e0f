#!/usr/bin/env node
import { Command } from 'commander';
import { packageVersion } from './paths.js';

const program = new Command('parlor').description('A Discord bot with four games.').version(packageVersion());

program
  .command('replay')
  .description('check game records, one JSON object a line')
  .argument('<file>', 'a record file, or - for standard input')
  .option('--hint', "add the strongest computer's next move to each running game")
  .action(async (file, options) => (await import('./cli/replay.js')).replay(file, options));

await program.parseAsync();
