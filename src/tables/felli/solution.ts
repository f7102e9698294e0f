import { existsSync, readFileSync } from 'node:fs';
import { type PuzzleBook, SOLUTION_SIZE, type Solution, type Variant } from '../../games/felli/index.js';
import { OperatorError } from '../../operator-error.js';
import { packagePath } from '../../paths.js';

/** Where the build puts the daily puzzles. */
export const PUZZLES_PATH = packagePath('dist/data/felli-puzzles.json');

/** Where the build puts a variant's solution. */
export function solutionPath(variant: Variant): string {
  return packagePath(`dist/data/felli-${variant}.bin`);
}

function readBuilt(path: string, size?: number): Buffer {
  const data = existsSync(path) ? readFileSync(path) : undefined;
  if (data && data.length === (size ?? data.length)) return data;
  throw new OperatorError(`${path} is missing or damaged. Run "npm run build", or install Parlor again.`);
}

const solutions: Partial<Record<Variant, Solution>> = {};

/** A variant's solution. The first call reads its 1.6 MB, which takes about a millisecond. */
export function solutionOf(variant: Variant): Solution {
  solutions[variant] ??= readBuilt(solutionPath(variant), SOLUTION_SIZE);
  return solutions[variant];
}

let puzzles: PuzzleBook | undefined;

export function puzzleBook(): PuzzleBook {
  const book: PuzzleBook = puzzles ?? JSON.parse(readBuilt(PUZZLES_PATH).toString());
  puzzles = book;
  return book;
}
