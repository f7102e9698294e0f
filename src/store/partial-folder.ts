// A backup is made in a folder of its own beside its file, named so that a later backup can tell when it is a leftover.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { HOUR } from '../clock.js';

const NAME = /\.parlor-(\d+)-(\d+)-[0-9a-f]{8}\.partial$/;
/** What release 0.2 added to the name of the backup's file. */
const OLD_SUFFIX = /^\.[0-9a-f]{8}\.partial$/;
const THIS_HOST = String(crc32(hostname()));

const inUse = new Set<string>();

/** Gives `work` an empty folder beside `file`, which is gone afterwards, also if the process exits meanwhile. */
export async function withPartialFolder<Result>(
  file: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const name = `${basename(file)}.parlor-${THIS_HOST}-${process.pid}-${randomBytes(4).toString('hex')}.partial`;
  const folder = join(dirname(file), name);
  const remove = (): void => quietly(() => rmSync(folder, { recursive: true }));
  // First, as they may be what fills the disk.
  quietly(() => removeLeftovers(file));
  mkdirSync(folder, { mode: 0o700 });
  inUse.add(folder);
  process.on('exit', remove);
  try {
    return await work(folder);
  } finally {
    process.off('exit', remove);
    inUse.delete(folder);
    remove();
  }
}

function removeLeftovers(file: string): void {
  for (const name of readdirSync(dirname(file))) {
    const path = join(dirname(file), name);
    const [, host, pid] = NAME.exec(name) ?? [];
    const isOld = name.startsWith(basename(file)) && OLD_SUFFIX.test(name.slice(basename(file).length));
    if ((!host && !isOld) || inUse.has(path)) continue;
    quietly(() => {
      const hasEnded = host === THIS_HOST && !isAnotherProcess(Number(pid));
      if (hasEnded || Date.now() - lastWrite(path) > HOUR) rmSync(path, { recursive: true });
    });
  }
}

/** In a container, each run may get the same id. */
function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function lastWrite(path: string): number {
  const stats = statSync(path);
  const within = stats.isDirectory() ? readdirSync(path).map((name) => statSync(join(path, name))) : [];
  return Math.max(...[stats, ...within].map(({ mtimeMs }) => mtimeMs));
}

/** Tidying up must not fail a backup, or hide why one failed. */
function quietly(tidy: () => void): void {
  try {
    tidy();
  } catch {}
}
