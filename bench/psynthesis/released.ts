// The computer as it was in an earlier commit, which is the measure of today's.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { chooseTurn } from '../../src/games/psynthesis/index.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export async function chooseTurnAt(commit: string): Promise<typeof chooseTurn> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-released-'));
  try {
    const archive = join(folder, 'code.tar');
    execFileSync('git', ['archive', '--output', archive, commit, 'package.json', 'src/games', 'locales'], {
      cwd: ROOT,
    });
    execFileSync('tar', ['-xf', archive], { cwd: folder });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const levels = await import(pathToFileURL(join(folder, 'src/games/psynthesis/computer/levels.ts')).href);
    return levels.chooseTurn;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
