import { loadGames } from '../commands/load-games.js';
import { hideCredentials } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { wipedDiskWarning } from '../service/platform.js';
import { loadSettings, type Settings } from '../settings.js';
import { checkStore } from '../store/check.js';
import { checkAddress } from './doctor/address.js';
import { checkDiscord } from './doctor/discord.js';
import { about, type Finding } from './doctor/finding.js';

/** Checks a set-up, a line for each finding. It opens no gateway session and changes nothing, so a bot may be running. */
export async function doctor(): Promise<void> {
  let failures = 0;
  for await (const { verdict, subject, text } of examine(loadSettings)) {
    if (verdict === 'fail') failures++;
    console.log(hideCredentials(`${verdict.padEnd(4)}  ${subject}: ${text}`));
  }
  console.log(failures === 0 ? 'Nothing was found that would stop Parlor.' : 'Mend each line that says "fail".');
  process.exitCode = failures === 0 ? 0 : 1;
}

export async function* examine(readSettings: () => Settings): AsyncGenerator<Finding> {
  // `main.ts` has already refused an older one.
  yield about('Node').ok(`${process.versions.node}.`);
  const settings = await attempt(readSettings);
  if (settings instanceof OperatorError) return yield about('Settings').fail(settings.message);
  yield about('Settings').ok('Every value is well-formed.');

  const loaded = await attempt(() => loadGames(settings.games));
  const games = loaded instanceof OperatorError ? [] : loaded;
  yield loaded instanceof OperatorError
    ? about('Games').fail(loaded.message)
    : about('Games').ok(`${games.map(({ name }) => name).join(', ')}.`);

  yield* await storeFindings(settings);
  yield* checkDiscord(settings, games);
  yield* checkAddress(settings, games);
}

async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Value | OperatorError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof OperatorError) return error;
    throw error;
  }
}

async function storeFindings(settings: Settings): Promise<Finding[]> {
  const store = about('Store');
  const key = about('Key');
  const { place, state, isInUse, problems, risks } = await checkStore({
    url: settings.storeUrl,
    key: settings.storeKey,
  });
  const warnings = [...risks, wipedDiskWarning(settings, process.env) ?? []].flat().map(store.warn);
  if (problems.length > 0) return [...problems.map(store.fail), ...warnings];
  const condition =
    state === 'new' ? 'will be made at the first start' : isInUse ? 'is in use by a running bot' : 'opens';
  const isFilled = state === 'filled';
  const wayToEncrypt = isFilled
    ? 'back it up, and restore it into a new store with STORE_KEY set'
    : 'set STORE_KEY before the first start';
  return [
    store.ok(`${place} ${condition}.`),
    ...warnings,
    settings.storeKey
      ? key.ok(isFilled ? 'STORE_KEY opens the store.' : 'STORE_KEY is set. Keep a copy of it.')
      : key.warn(`The store is not encrypted, which Discord's developer terms ask for: ${wayToEncrypt}.`),
  ];
}
