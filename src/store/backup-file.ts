import { createReadStream, createWriteStream, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { decodeChunks } from '../decode.js';
import { parseJson } from '../json.js';
import { readLines, TOO_LONG } from '../lines.js';
import { OperatorError } from '../operator-error.js';
import { withPartialFolder } from './partial-folder.js';
import type { StoredRecord } from './snapshot.js';
import { writeBlockOf } from './trouble.js';

// JSON lines: an opening line, each record exactly as it was stored, and a closing line that proves the rest whole.
const FORMAT = 1;
/** Far beyond any record, and short of the longest string that Node can hold. */
const LONGEST_LINE = 256_000_000;
const opening = z.object({ parlorBackup: z.number() });
const record = z.object({ key: z.string().min(1), value: z.string() });
const closing = z.object({ count: z.number(), checksum: z.number() });

const addToChecksum = (checksum: number, { key, value }: StoredRecord): number => crc32(`${key}\n${value}\n`, checksum);

type WriteRecords = (records: AsyncIterable<StoredRecord>) => Promise<void>;

/**
 * The file appears only once it is whole, and replaces nothing but an older backup. `fill` writes the records, and
 * gets a folder for files of its own.
 */
export async function writeBackupFile(
  path: string,
  fill: (write: WriteRecords, folder: string) => Promise<void>,
): Promise<void> {
  try {
    await checkReplaceable(path);
    await withPartialFolder(path, async (folder) => {
      const partial = join(folder, 'backup');
      const write: WriteRecords = (records) =>
        pipeline(toLines(records), createWriteStream(partial, { mode: 0o600, flush: true }));
      await fill(write, folder);
      renameSync(partial, path);
    });
  } catch (error) {
    if (writeBlockOf(error) !== 'full') throw fileTrouble(`${path} cannot be written`, error);
    throw new OperatorError(`There is no room for ${path}. Make room on its disk, or choose a file on another.`);
  }
}

/** Throws after the last record if the file is not whole, so read it through before acting on it. */
export async function* readBackupFile(path: string): AsyncGenerator<StoredRecord> {
  const damaged = (why: string): Error => new OperatorError(`${path} is damaged: ${why}. Use another backup.`);
  const seen = { count: 0, checksum: 0 };
  let stated: typeof seen | undefined;
  let isOpened = false;
  for await (const { number, json } of readJsonLines(path)) {
    if (!isOpened) {
      checkOpening(path, json);
      isOpened = true;
      continue;
    }
    if (stated) throw damaged(`line ${number} follows its closing line`);
    const { data } = record.or(closing).safeParse(json);
    if (!data) throw damaged(`line ${number} is not a record`);
    if ('count' in data) {
      stated = data;
      continue;
    }
    seen.count++;
    seen.checksum = addToChecksum(seen.checksum, data);
    yield data;
  }
  if (!isOpened) checkOpening(path, undefined);
  if (!stated) throw damaged('its end is missing');
  if (stated.count !== seen.count) throw damaged(`it has ${seen.count} of ${stated.count} records`);
  if (stated.checksum !== seen.checksum) throw damaged('its records were changed');
}

async function* toLines(records: AsyncIterable<StoredRecord>): AsyncGenerator<string> {
  const total = { count: 0, checksum: 0 };
  yield `${JSON.stringify({ parlorBackup: FORMAT })}\n`;
  for await (const stored of records) {
    total.count++;
    total.checksum = addToChecksum(total.checksum, stored);
    yield `${JSON.stringify(stored)}\n`;
  }
  yield `${JSON.stringify(total)}\n`;
}

async function* readJsonLines(path: string): AsyncGenerator<{ number: number; json: unknown }> {
  let number = 0;
  try {
    if (!statSync(path).isFile()) throw new OperatorError(`${path} is not a file.`);
    for await (const line of readLines(createReadStream(path), LONGEST_LINE)) {
      number++;
      if (line === TOO_LONG) yield { number, json: undefined };
      else if (line.trim() !== '') yield { number, json: parseJson(line.trim()) };
    }
  } catch (error) {
    throw fileTrouble(`${path} cannot be read`, error);
  }
}

function checkOpening(path: string, json: unknown): void {
  const { data } = opening.safeParse(json);
  if (!data)
    throw new OperatorError(`${path} is not a backup as "parlor backup" writes it. Unpack it if it is packed.`);
  if (data.parlorBackup > FORMAT) throw new OperatorError(`${path} is from a newer release of Parlor. Upgrade first.`);
}

async function checkReplaceable(path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (existing.isFile()) {
    const start = await text(decodeChunks(createReadStream(path, { end: 40 })));
    if (start === '' || start.includes('"parlorBackup"')) return;
  }
  throw new OperatorError(`${path} exists and is not a backup. Choose another file.`);
}

function fileTrouble(what: string, error: unknown): unknown {
  const isSystemError = error instanceof Error && 'syscall' in error;
  return isSystemError
    ? new OperatorError(`${what}: ${error.message.split(',')[0]}. Check the path and its permissions.`)
    : error;
}
