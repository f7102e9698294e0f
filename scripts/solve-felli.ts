import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SOLUTION_SIZE, solve, VARIANTS } from '../src/games/felli/index.js';
import { solutionPath } from '../src/tables/felli/solution.js';

const SOLVER_SOURCES = ['board', 'moves', 'solver'].map((name) => `src/games/felli/${name}.ts`);

/** Solves each variant of Felli, unless this very solver has done so already. */
export function solveFelli(): void {
  const hash = SOLVER_SOURCES.reduce((sum, path) => sum.update(readFileSync(path)), createHash('sha256')).digest('hex');
  for (const variant of VARIANTS) {
    const path = solutionPath(variant);
    const stamp = `${path}.stamp`;
    const isWhole = statSync(path, { throwIfNoEntry: false })?.size === SOLUTION_SIZE;
    if (isWhole && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, solve(variant));
    writeFileSync(stamp, hash);
  }
}
