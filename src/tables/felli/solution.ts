import { existsSync, readFileSync } from 'node:fs';
import { SOLUTION_SIZE, type Solution, type Variant } from '../../games/felli/index.js';
import { OperatorError } from '../../operator-error.js';
import { packagePath } from '../../paths.js';

const loaded = new Map<Variant, Solution>();

/** Where the build puts a variant's solution. */
export function solutionPath(variant: Variant): string {
  return packagePath(`dist/data/felli-${variant}.bin`);
}

function readSolution(variant: Variant): Solution {
  const path = solutionPath(variant);
  const solution = existsSync(path) ? readFileSync(path) : undefined;
  if (solution?.length === SOLUTION_SIZE) return solution;
  throw new OperatorError(`${path} is missing or damaged. Run "npm run build", or install Parlor again.`);
}

/** A variant's solution. The first call reads its 1.6 MB, which takes about a millisecond. */
export function solutionOf(variant: Variant): Solution {
  const solution = loaded.get(variant) ?? readSolution(variant);
  loaded.set(variant, solution);
  return solution;
}
