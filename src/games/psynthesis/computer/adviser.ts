import { seededRandom } from '../../random.js';
import type { Action } from '../action.js';
import { type Game, PHASES } from '../game.js';
import { gameOf, type Match, movesOf } from '../match.js';
import { type Move, moveOf } from '../move.js';
import { formatMove } from '../notation.js';
import { chooseTurn, type Level } from './levels.js';

/**
 * Makes a function that gives the computer's next entry for a running match's record. A turn has three entries and
 * takes one search: the plan is made at the turn's start and remembered, and holds for as long as it is followed.
 */
export function moveAdviser(level: Level): (match: Match) => Move {
  let last: { readonly key: string; readonly plan: readonly Action[] } | undefined;

  function planFor(game: Game): readonly Action[] {
    const key = JSON.stringify(game);
    if (last?.key !== key) last = { key, plan: chooseTurn(game, level, seededRandom(0)) };
    return last.plan;
  }

  return (match) => {
    const game = gameOf(match);
    const plan = planFor(match.start);
    const played = movesOf(match).slice(match.moves.length);
    const planned = PHASES.slice(1).map((phase) => formatMove(moveOf(phase, plan)));
    const isFollowed = played.every((entry, index) => entry === planned[index]);
    return moveOf(game.phase, isFollowed ? plan : chooseTurn(game, level, seededRandom(0)));
  };
}
