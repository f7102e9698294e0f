import { SECOND } from '../clock.js';
import { createLog } from '../log.js';
import { loadSettings, type Settings } from '../settings.js';
import { backUp, restore, type Transfer, type Transferred } from '../store/backup.js';

export async function runBackup(file: string): Promise<void> {
  const result = await backUp(transferFor(file, loadSettings()));
  console.log(`Backed up ${summary(result)} to ${file}.`);
}

export async function runRestore(file: string): Promise<void> {
  const settings = loadSettings();
  const result = await restore({
    ...transferFor(file, settings),
    key: settings.storeKey,
    oldKey: settings.oldStoreKey,
  });
  console.log(`Restored ${summary(result)} from ${file}.`);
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
