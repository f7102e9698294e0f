// Each folder of test/fixtures holds a store that a release wrote, and `posted.json`: the controls that were posted
// with it, and what they answered. A folder is never changed. `writer/` adds one.
import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../../src/paths.js';
import { startLiveParlor } from '../e2e/cat/helpers.js';
import { scratchFolder } from '../support/scratch.js';

export const FIXTURES = packagePath('test/fixtures');
export const STORE = 'parlor.sqlite';
export const BACKUP = 'backup.jsonl';

export const keyFor = (name: string) => (name.endsWith('-encrypted') ? 'the key of a test fixture' : undefined);

export const readFixtures = () =>
  readdirSync(FIXTURES).map((name) => ({
    name,
    ...JSON.parse(readFileSync(join(FIXTURES, name, 'posted.json'), 'utf8')),
  }));

/** Starts the bot on a store of the named fixture, at the time when that was written. */
export const startOn = (file: string, { name, now }, options = {}) =>
  startLiveParlor({ now, store: { url: `sqlite://${file}`, key: keyFor(name) }, ...options });

export function openCopy(fixture, options = {}) {
  const copy = join(scratchFolder(), STORE);
  copyFileSync(join(FIXTURES, fixture.name, STORE), copy);
  return startOn(copy, fixture, options);
}

/** Runs `parlor backup` or `parlor restore` between a store and a fixture's backup file. */
export const transfer = (command: string, file: string, { name }) =>
  promisify(execFile)(process.execPath, [packagePath('dist/main.js'), command, join(FIXTURES, name, BACKUP)], {
    cwd: scratchFolder(),
    env: { STORE_URL: `sqlite://${file}`, STORE_KEY: keyFor(name) },
  });
