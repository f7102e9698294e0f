// What the languages cost in memory: once registered, and once in use. Usage: npm run bench:languages
import { pino } from 'pino';
import { translateCommands } from '../src/bot/registration/translate-commands.js';
import { bundledIn } from '../src/commands/hangman/bundled.js';
import { createCommands } from '../src/commands/index.js';
import { loadGames } from '../src/commands/load-games.js';
import { ENGLISH, type Language } from '../src/games/words.js';
import { languagesOnDemand, shippedLanguages } from '../src/locales.js';

function heapKb(): number {
  if (!globalThis.gc) throw new Error('Run this with --expose-gc');
  for (let round = 0; round < 3; round++) globalThis.gc();
  return process.memoryUsage().heapUsed / 1024;
}

function measure(what: string, work: () => void): void {
  const [before, resident, startedAt] = [heapKb(), process.memoryUsage.rss(), performance.now()];
  work();
  const ms = performance.now() - startedAt;
  const [kept, more] = [heapKb() - before, (process.memoryUsage.rss() - resident) / 2 ** 20];
  console.log(`${what}: ${ms.toFixed(0)} ms, ${kept.toFixed(0)} kB of heap kept, ${more.toFixed(1)} MB more resident`);
}

const games = await loadGames();
const commands = createCommands(games, true);
const languages = shippedLanguages();
const language = languagesOnDemand(languages, games);
const definitionsIn = (t: Language) => commands.map((command) => command.definition(t).toJSON());

// So that the code that is compiled on the way is not counted.
for (let round = 0; round < languages.length; round++) definitionsIn(ENGLISH);
const definitions = definitionsIn(ENGLISH);
measure(`Registering ${languages.length} languages`, () => {
  translateCommands(definitions, commands, { languages, games, log: pino() });
});
for (const { tag } of languages.slice(1)) {
  measure(`Using ${tag}`, () => {
    definitionsIn(language(tag));
    for (const game of games) game.lesson(language(tag));
    bundledIn(tag);
  });
}
