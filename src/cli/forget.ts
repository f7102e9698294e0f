import { systemClock } from '../clock.js';
import { createLog } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { loadSettings } from '../settings.js';
import { StoreError } from '../store/documents.js';
import { openStore } from '../store/open.js';
import { secureRandom } from '../tables/context.js';
import { forgetPlayer, RUNNING_GAMES_NOTICE } from '../tables/keepers.js';

export async function forget(userId: string): Promise<void> {
  if (!/^\d{15,20}$/.test(userId)) {
    throw new OperatorError("USER_ID must be a Discord user's id: the long number that Copy User ID gives.");
  }
  const { storeUrl, storeKey, logLevel } = loadSettings();
  const log = createLog(logLevel, process.stderr);
  const documents = await openStore({ url: storeUrl, key: storeKey, log });
  try {
    await forgetPlayer({ documents, clock: systemClock, log, random: secureRandom }, userId);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new OperatorError(`The erasure did not finish (${error.message}). It is safe to run it again.`);
  } finally {
    await documents.close();
  }
  console.log(`Erased ${userId} everywhere. ${RUNNING_GAMES_NOTICE}`);
}
