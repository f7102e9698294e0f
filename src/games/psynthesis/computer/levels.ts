import { below, type Random } from '../../random.js';
import type { Action } from '../action.js';
import { type Game, requireRunning } from '../game.js';
import { type Effort, searchTurn } from './search.js';
import { weightsFor } from './weights.js';

/** The computer's levels, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** One of the {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

function effortOf(level: Level, size: number): Effort {
  if (level === 'easy') return { work: 0, depth: 1, blur: 30 };
  if (level === 'medium') return { work: 0, depth: 1, blur: 4 };
  return { work: 2_400_000 / size, depth: 10, blur: 0.05 };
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
