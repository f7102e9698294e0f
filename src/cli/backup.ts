import { constants } from 'node:os';
import { SECOND } from '../clock.js';
import { createLog } from '../log.js';
import { loadSettings, type Settings } from '../settings.js';
import { backUp, type Transfer, type Transferred } from '../store/backup.js';
import { RESTORE_AGAIN, restore } from '../store/restore.js';

export async function runBackup(file: string): Promise<void> {
  exitOnSignal(`The backup was interrupted, and ${file} was not changed.`);
  const result = await backUp(transferFor(file, loadSettings()));
  console.log(`Backed up ${summary(result)} to ${file}.`);
}

export async function runRestore(file: string): Promise<void> {
  exitOnSignal(`The restore was interrupted. ${RESTORE_AGAIN}`);
  const settings = loadSettings();
  const result = await restore({
    ...transferFor(file, settings),
    key: settings.storeKey,
    oldKey: settings.oldStoreKey,
  });
  console.log(`Restored ${summary(result)} from ${file}.`);
}

/** Left to itself, a signal ends the process without the handlers that remove a partial backup. */
function exitOnSignal(message: string): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      console.error(message);
      process.exit(128 + constants.signals[signal]);
    });
  }
}

function transferFor(file: string, { storeUrl, logLevel }: Settings): Transfer {
  let shownAt = Number.NEGATIVE_INFINITY;
  return {
    file,
    url: storeUrl,
    log: createLog(logLevel, process.stderr),
    onProgress(done, total) {
      if (done < total && performance.now() - shownAt < SECOND) return;
      shownAt = performance.now();
      console.error(`${done} of ${total} records`);
    },
  };
}

function summary({ count, isEncrypted }: Transferred): string {
  return `${count} ${count === 1 ? 'record' : 'records'} (${isEncrypted ? 'encrypted' : 'not encrypted'})`;
}
