import { type Action, chooseTurn, type Game, type Level, viewOf } from '../../games/psynthesis/index.js';
import { seededRandom } from '../../games/random.js';

export interface Question {
  readonly game: Game;
  readonly level: Level;
  readonly seed: number;
}

export function think({ game, level, seed }: Question): Action[] {
  return chooseTurn(viewOf(game), level, seededRandom(seed));
}
