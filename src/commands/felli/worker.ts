import { estimateGame, estimateHint, type SearchLevel, searchMove } from '../../games/felli/estimate.js';
import type { Game } from '../../games/felli/game.js';
import { makeMove } from '../../games/felli/notation.js';
import { seededRandom } from '../../games/random.js';

export type Question =
  | { readonly kind: 'move'; readonly game: Game; readonly level: SearchLevel; readonly seed: number }
  | { readonly kind: 'hint'; readonly game: Game }
  | { readonly kind: 'review'; readonly game: Game };

export interface Answers {
  readonly move: string;
  readonly hint: ReturnType<typeof estimateHint>;
  readonly review: ReturnType<typeof estimateGame>;
}

export function think(question: Question): Answers[keyof Answers] {
  const { game } = question;
  if (question.kind === 'move') return makeMove(searchMove(game, question.level, seededRandom(question.seed)));
  return question.kind === 'hint' ? estimateHint(game) : estimateGame(game);
}
