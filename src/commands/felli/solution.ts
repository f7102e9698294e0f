import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  type Game,
  isSolved,
  type PuzzleBook,
  type ReviewedTurn,
  reviewGame,
  SOLUTION_SIZE,
  type Solution,
  type Variant,
} from '../../games/felli/index.js';
import { OperatorError } from '../../kit.js';

const builtPath = (name: string): string => fileURLToPath(new URL(`../../../dist/data/${name}`, import.meta.url));

/** Where the build puts the daily puzzles. */
export const PUZZLES_PATH = builtPath('felli-puzzles.json');

/** Where the build puts a variant's solution. */
export function solutionPath(variant: Variant): string {
  return builtPath(`felli-${variant}.bin`);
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

export const solutionFor = ({ settings }: Game): Solution => solutionOf(settings.variant);

/** The exact verdict on each turn of a game. A variant that is not solved has none. */
export function verdictsOf(game: Game): ReviewedTurn[] {
  return isSolved(game.settings.variant) ? reviewGame(game, solutionFor(game)) : [];
}

let knownPuzzles: PuzzleBook | undefined;

export function puzzleBook(): PuzzleBook {
  knownPuzzles ??= JSON.parse(readBuilt(PUZZLES_PATH).toString()) as PuzzleBook;
  return knownPuzzles;
}
