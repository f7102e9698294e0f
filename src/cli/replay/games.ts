import { chooseMove, felliRules, makeMove } from '../../games/felli/index.js';
import { formatMove, moveAdviser, psynthesisRules } from '../../games/psynthesis/index.js';
import { seededRandom } from '../../games/random.js';
import { solutionOf } from '../../tables/felli/solution.js';
import { type RecordChecker, recordChecker } from './check.js';

const advise = moveAdviser('hard');

/** The games that have records. Hints are seeded, so that a record always gets the same answer. */
export const CHECKERS: readonly RecordChecker[] = [
  recordChecker(felliRules, (game) =>
    makeMove(chooseMove(game, 'perfect', solutionOf(game.settings.variant), seededRandom(0))),
  ),
  recordChecker(psynthesisRules, (match) => formatMove(advise(match))),
];
