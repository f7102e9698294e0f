import { createLog } from '../log.js';
import { runService } from '../service/life-cycle.js';
import { loadSettings } from '../settings.js';

/** Runs the bot or the playground. Left to choose, it runs the bot if there is a token. */
export function launch(choice?: 'start' | 'playground'): void {
  const settings = loadSettings();
  const isBot = choice ? choice === 'start' : settings.token !== undefined;
  if (!choice && !isBot) {
    console.error('DISCORD_TOKEN is not set, so this runs the playground instead of connecting to Discord.');
  }
  runService({ log: createLog(settings.logLevel) }, async (life) => {
    const run = isBot ? (await import('./start.js')).start : (await import('./playground.js')).playground;
    await run(settings, life);
  });
}
