import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/paths.js';
import { PLAYERS } from '../../../src/playground/index.js';
import { scratchFolder } from '../../support/scratch.js';

test('parlor forget, run in the wrong folder, claims no erasure', async () => {
  const args = [packagePath('dist/main.js'), 'forget', PLAYERS.alice.id];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: scratchFolder(), env: {} });
  expect(stdout).toMatch(/^This store holds nothing about \d+\..*working folder/);
});
