import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PUZZLES_PATH, solutionOf, solutionPath } from '../src/commands/felli/solution.js';
import { findPuzzles, solve, VARIANTS } from '../src/games/felli/index.js';

const SOURCES = ['board', 'moves', 'solver', 'puzzle'].map((name) => `src/games/felli/${name}.ts`);
const OUTPUTS = [...VARIANTS.map(solutionPath), PUZZLES_PATH];
const STAMP = join(dirname(PUZZLES_PATH), 'felli.stamp');

/** Covers the outputs too, so that a damaged one is made again. */
function fingerprint(): string {
  const files = [...SOURCES, ...OUTPUTS].filter((path) => existsSync(path));
  return files.reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256')).digest('hex');
}

/** Solves Felli and lists its puzzles, unless this very code has done so already. */
export function solveFelli(): void {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  mkdirSync(dirname(STAMP), { recursive: true });
  for (const variant of VARIANTS) writeFileSync(solutionPath(variant), solve(variant));
  writeFileSync(PUZZLES_PATH, JSON.stringify(findPuzzles(solutionOf('simple'))));
  writeFileSync(STAMP, fingerprint());
}
