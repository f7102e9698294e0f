import type { Outcome } from '../../games/duel.js';
import { type Game, type Move, playedMove, pointsOf, type Side } from '../../games/felli/index.js';

/** What a Felli board shows. */
export interface Scene {
  readonly game: Game;
  /** Set once the game is over, on the board or off it. */
  readonly outcome?: Outcome<Side> | undefined;
  /** A move to point out, as a hint does. */
  readonly suggested?: Move | undefined;
}

export const SIDE_NAMES: Record<Side, string> = { white: 'White', black: 'Black' };

export function lastMoveOf({ moves }: Game): Move | undefined {
  const entry = moves.at(-1);
  return entry === undefined ? undefined : playedMove(entry);
}

/** Such as ", taking b2 and d4", or nothing for a step. */
export function taking({ captured }: Move): string {
  return captured ? `, taking ${pointsOf(captured).join(' and ')}` : '';
}

/** Whose turn it is, or the result, as a subject and the rest. */
export function headline({ game, outcome }: Scene): readonly [string, string] {
  if (!outcome) return [SIDE_NAMES[game.position.turn], 'to move'];
  return outcome.winner ? [SIDE_NAMES[outcome.winner], 'wins'] : ['Draw', ''];
}
