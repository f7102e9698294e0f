import { systemClock } from '../clock.js';
import { loadGames } from '../commands/load-games.js';
import { createServices } from '../commands/services.js';
import { createLog } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { loadSettings } from '../settings.js';
import { requireStore } from '../store/check.js';
import { StoreError } from '../store/documents.js';
import { openStore } from '../store/open.js';
import { storeTrouble, writeBlockOf } from '../store/trouble.js';
import { secureRandom } from '../tables/context.js';
import { forgetPlayer } from '../tables/erasure.js';

const erased = (userId: string, records: number): string =>
  `Erased ${userId} everywhere, from ${records} ${records === 1 ? 'record' : 'records'}. ` +
  'Running duels, runs and puzzles of theirs have ended with no result, for an opponent too. ' +
  'A game that can go on without them does.';

const notFound = (userId: string): string =>
  `This store holds nothing about ${userId}. If it should, check the id, STORE_URL and the working folder.`;

const NEWER_SKIPPED =
  'Records that a newer release saved were skipped, and the rest erased. Upgrade, and run it again.';

export async function forget(userId: string): Promise<void> {
  if (!/^\d{15,20}$/.test(userId)) {
    throw new OperatorError("USER_ID must be a Discord user's id: the long number that Copy User ID gives.");
  }
  const { storeUrl, storeKey, logLevel, games: sources } = loadSettings();
  const games = await loadGames(sources);
  const log = createLog(logLevel, process.stderr);
  await requireStore(storeUrl, log);
  const documents = await openStore({ url: storeUrl, key: storeKey, log });
  try {
    const { tables } = createServices({ documents, games, log, clock: systemClock, random: secureRandom });
    const erasure = await forgetPlayer(tables, userId);
    if (!erasure.isComplete) throw new OperatorError(NEWER_SKIPPED);
    console.log(erasure.erased > 0 ? erased(userId, erasure.erased) : notFound(userId));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    // A step that failed may have kept its cause to itself, so the store is asked too.
    const cause: unknown = writeBlockOf(error) ? error : await documents.ping().catch((failure: unknown) => failure);
    const why = cause ? `. ${storeTrouble(storeUrl, cause).message}` : ` (${error.message}).`;
    throw new OperatorError(`The erasure did not finish${why} It is safe to run it again.`);
  } finally {
    await documents.close();
  }
}
