import { chooseMove, felliRules, makeMove } from '../../games/felli/index.js';
import { seededRandom } from '../../games/random.js';
import { solutionOf } from '../../tables/felli/solution.js';
import { type RecordChecker, recordChecker } from './check.js';

/** The games that have records. Hints are seeded, so that a record always gets the same answer. */
export const CHECKERS: readonly RecordChecker[] = [
  recordChecker(felliRules, (game) =>
    makeMove(chooseMove(game, 'perfect', solutionOf(game.settings.variant), seededRandom(0))),
  ),
];
