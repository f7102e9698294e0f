import { loadSettings } from '../settings.js';

/** Runs the bot or the playground. Left to choose, it runs the bot if there is a token. */
export async function launch(choice?: 'start' | 'playground'): Promise<void> {
  const settings = loadSettings();
  if (choice === 'start' || (!choice && settings.token)) return (await import('./start.js')).start(settings);
  if (!choice) console.error('DISCORD_TOKEN is not set, so this runs the playground instead of connecting to Discord.');
  return (await import('./playground.js')).playground(settings);
}
