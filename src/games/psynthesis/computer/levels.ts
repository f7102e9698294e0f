import { below, type Random } from '../../random.js';
import type { Action } from '../action.js';
import { type Game, requireRunning } from '../game.js';
import { type Effort, searchTurn } from './search.js';
import { weightsFor } from './weights.js';

/** The computer's levels, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** One of the {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** The lower levels look no further than their own turn, and misjudge it. */
function effortOf(level: Level, size: number): Effort {
  if (level === 'easy') return { work: 0, depth: 1, blur: 60 };
  if (level === 'medium') return { work: 0, depth: 1, blur: 10 };
  // About a second of CPU. A large forest takes longer to judge, so fewer are.
  return { work: size <= 3 ? 400_000 : 330_000, depth: 12, blur: 0.05 };
}

/**
 * The computer's actions for the rest of the turn in progress, in order. It counts its work and never reads a clock,
 * so the same random numbers give the same turn on any machine.
 * @throws {@link IllegalStateError} once the game is over.
 */
export function chooseTurn(game: Game, level: Level, random: Random): Action[] {
  requireRunning(game);
  return searchTurn(game, effortOf(level, game.size), weightsFor(game.size), below(2 ** 32, random));
}
