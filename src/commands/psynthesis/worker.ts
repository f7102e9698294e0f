// It imports no index, which would bring zod into each thread.

import { chooseTurn } from '../../games/psynthesis/computer/levels.js';
import { search, type Verdict } from '../../games/psynthesis/computer/search.js';
import type { Action, Game, Level } from '../../games/psynthesis/index.js';
import { viewOf } from '../../games/psynthesis/view.js';
import { seededRandom } from '../../games/random.js';

/** A level's turn, or a search's whole verdict. */
export type Question =
  | { readonly game: Game; readonly level: Level; readonly seed: number }
  | { readonly game: Game; readonly work: number };

export function think(question: Question): Action[] | Verdict {
  const game = viewOf(question.game);
  return 'work' in question
    ? search(game, question.work, 0)
    : chooseTurn(game, question.level, seededRandom(question.seed));
}
