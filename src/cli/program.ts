import { Command, Option } from 'commander';
import { WAYS } from '../games/lists/ways.js';
import { OperatorError } from '../operator-error.js';
import { packageVersion } from '../paths.js';

const program = new Command('parlor')
  .description('A Discord bot with four games. With no command: "start" if there is a token, or else "playground".')
  .version(packageVersion());

program
  .command('start')
  .description('run the bot; needs DISCORD_TOKEN')
  .action(async () => (await import('./launch.js')).launch('start'));

program
  .command('playground')
  .description('play in a browser, with no token')
  .action(async () => (await import('./launch.js')).launch('playground'));

program
  .command('doctor')
  .description('check the set-up without starting the bot; exits with 1 if it would not work')
  .action(async () => (await import('./doctor.js')).doctor());

program
  .command('replay')
  .description('check game records, one JSON object a line')
  .argument('<file>', 'a record file, or - for standard input')
  .option('--hint', "add the strongest computer's next move to each running game")
  .action(async (file, options) => (await import('./replay.js')).replay(file, options));

program
  .command('words')
  .description('read a word list as /words add would, and print it as JSON')
  .argument('<file>', 'a text or CSV file, or - for standard input')
  .addOption(new Option('--as <way>', 'how to read a line of several items').choices(WAYS))
  .option('--header', 'take the first row as a header')
  .option('--no-header', 'take no row as a header')
  .action(async (file, options) => (await import('./words.js')).printWords(file, options));

program
  .command('backup')
  .description('copy the whole store to a file')
  .argument('<file>', 'a new file, or an older backup to replace')
  .action(async (file) => (await import('./backup.js')).runBackup(file));

program
  .command('restore')
  .description('fill an empty store from a backup; the bot must be stopped')
  .argument('<file>', 'a file that "parlor backup" wrote')
  .action(async (file) => (await import('./backup.js')).runRestore(file));

program
  .command('forget')
  .description('erase a player everywhere; the bot must be stopped')
  .argument('<user_id>', "the player's Discord id")
  .action(async (userId) => (await import('./forget.js')).forget(userId));

try {
  // Not commander's default action, which would call a mistyped command "too many arguments".
  if (process.argv.length <= 2) (await import('./launch.js')).launch();
  else await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
