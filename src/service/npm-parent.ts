import { SECOND } from '../clock.js';
import type { LifeCycle } from './life-cycle.js';

/**
 * npm passes SIGTERM to the shell that it runs us in. Debian's shell ends without passing it on, and the bot would live
 * on and keep its successor out. `exec` in the script would mend that, but Windows has none.
 */
export function stopWithNpm(life: LifeCycle): void {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  if (script !== 'npx' && !(script === 'start' && name === 'parlor-bot')) return;
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || life.stop(), SECOND / 4).unref();
}
