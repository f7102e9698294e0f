import { isRefusal } from '../../refusal.js';
import type { Action } from '../action.js';
import { psynthesisRules } from '../duel.js';
import type { Game } from '../game.js';
import { type Match, newMatch } from '../match.js';
import { actAll, endTurn } from '../rules.js';

/** A whole turn, or the rest of one: played, or only thought of. */
export interface PlayedTurn {
  readonly before: Game;
  readonly actions: readonly Action[];
  /** At the next turn's start, or at the game's end. */
  readonly after: Game;
}

/** What these legal actions lead to, once the turn is ended. */
export function turnOf(before: Game, actions: readonly Action[]): PlayedTurn {
  const acted = actAll(before, actions);
  const after = isRefusal(acted) || before.phase === 'prepare' ? acted : endTurn(acted);
  if (isRefusal(after)) throw new Error(`A turn is illegal: ${after.message}`);
  return { before, actions, after };
}

/** A match's finished turns, the placings of starting trees included. One that was cut short is left out. */
export function historyOf({ start, moves }: Match): PlayedTurn[] {
  const turns: PlayedTurn[] = [];
  let match = newMatch(start);
  for (const entry of moves) {
    const next = psynthesisRules.play(match, entry);
    if (isRefusal(next)) throw new Error(`A record holds an illegal move: ${next.message}`);
    const isHandedOver = next.start.turn !== match.start.turn;
    if (isHandedOver)
      turns.push({ before: match.start, actions: next.recent.at(-1)?.actions ?? [], after: next.start });
    match = next;
  }
  return turns;
}
