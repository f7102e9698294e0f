import { systemClock } from '../clock.js';
import { createLog } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { counted } from '../render/text.js';
import { loadSettings } from '../settings.js';
import { StoreError } from '../store/documents.js';
import { openStore, requireStore } from '../store/open.js';
import { secureRandom } from '../tables/context.js';
import { forgetPlayer } from '../tables/keepers.js';

const erased = (userId: string, records: number): string =>
  `Erased ${userId} everywhere, from ${counted(records, 'record')}. ` +
  'Running duels, runs and puzzles of theirs have ended with no result, for an opponent too. ' +
  'A hangman game goes on without them, unless they typed its words or played it alone.';

const notFound = (userId: string): string =>
  `This store holds nothing about ${userId}. If it should, check the id, STORE_URL and the working folder.`;

const NEWER_SKIPPED =
  'Records that a newer release saved were skipped, and the rest erased. Upgrade, and run it again.';

export async function forget(userId: string): Promise<void> {
  if (!/^\d{15,20}$/.test(userId)) {
    throw new OperatorError("USER_ID must be a Discord user's id: the long number that Copy User ID gives.");
  }
  const { storeUrl, storeKey, logLevel } = loadSettings();
  const log = createLog(logLevel, process.stderr);
  await requireStore(storeUrl, log);
  const documents = await openStore({ url: storeUrl, key: storeKey, log });
  let records = 0;
  try {
    const context = { documents, clock: systemClock, log, random: secureRandom };
    if (!(await forgetPlayer(context, userId, undefined, () => records++))) throw new OperatorError(NEWER_SKIPPED);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new OperatorError(`The erasure did not finish (${error.message}). It is safe to run it again.`);
  } finally {
    await documents.close();
  }
  console.log(records > 0 ? erased(userId, records) : notFound(userId));
}
