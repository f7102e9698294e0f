import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/paths.js';
import { PLAYERS } from '../../../src/playground/index.js';
import { openNotes } from '../../store/notes.js';
import { scratchFolder } from '../../support/scratch.js';

const forgetIn = (cwd: string) =>
  promisify(execFile)(process.execPath, [packagePath('dist/main.js'), 'forget', PLAYERS.alice.id], { cwd, env: {} });

test('parlor forget, run in the wrong folder, fails and creates no store', async () => {
  const folder = scratchFolder();
  await expect(forgetIn(folder)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no store.*working folder/),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('parlor forget claims no erasure in a store that does not know the player', async () => {
  const folder = scratchFolder();
  await (await openNotes(`sqlite://${folder}/data/parlor.sqlite`)).store.close();
  expect((await forgetIn(folder)).stdout).toMatch(/^This store holds nothing about \d+\..*working folder/);
});
