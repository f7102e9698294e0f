import { createLog } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { type LifeCycle, runService } from '../service/life-cycle.js';
import { stopWithNpm } from '../service/npm-parent.js';
import { platformOf } from '../service/platform.js';
import { loadSettings, type Settings } from '../settings.js';
import { missingTokenHints } from './missing-token.js';

/** Runs the bot or the playground. Left to choose, it runs the bot if there is a token. */
export function launch(choice?: 'start' | 'playground'): void {
  const settings = loadSettings();
  runService({ log: createLog(settings.logLevel) }, async (life) => {
    stopWithNpm(life);
    if (!settings.token && choice !== 'playground') for (const hint of missingTokenHints()) console.error(hint);
    if (choice ? choice === 'start' : settings.token) return (await import('./start.js')).start(settings, life);
    if (!choice) {
      const platform = platformOf(process.env);
      if (platform) return waitForToken(platform, settings, life);
      console.error('DISCORD_TOKEN is not set, so this runs the playground instead of connecting to Discord.');
    }
    await (await import('./playground.js')).playground(settings, life);
  });
}

/** The playground has no log-in, so it stays off a platform's public port. That port says what is missing instead. */
async function waitForToken(platform: string, settings: Settings, life: LifeCycle): Promise<void> {
  const advice = `DISCORD_TOKEN is not set. Add it to this service's variables on ${platform}, and restart it.`;
  if (settings.port === undefined) throw new OperatorError(advice);
  const { openPublicPort } = await import('../service/http-servers.js');
  await openPublicPort(settings, life, 'Parlor is not set up yet. Its log says what is missing.');
  console.error(advice);
}
