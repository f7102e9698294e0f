import type { Outcome } from '../../games/duel/rules.js';
import { type Game, type Move, playedMove, type Side } from '../../games/felli/index.js';

/** What a Felli board shows. */
export interface Scene {
  readonly game: Game;
  /** Set once the game is over, on the board or off it. */
  readonly outcome?: Outcome<Side> | undefined;
  /** A move to point out, as a hint does. */
  readonly suggested?: Move | undefined;
}

export function lastMoveOf({ moves }: Game): Move | undefined {
  const entry = moves.at(-1);
  return entry === undefined ? undefined : playedMove(entry);
}
