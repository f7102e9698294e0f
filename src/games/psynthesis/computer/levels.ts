import { below, type Random } from '../../random.js';
import type { Action } from '../action.js';
import { type Game, requireRunning } from '../game.js';
import { casualTurn } from './casual.js';
import { search, startOf } from './search.js';
import { actionsFor } from './steps.js';
import { bestTurns } from './turns.js';

/** The computer's levels, weakest first. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** One of the {@link LEVELS}. */
export type Level = (typeof LEVELS)[number];

/** How many forests `hard` judges for a turn. */
export const HARD_WORK = 25_000;
/** The lower levels look no further than their own turn, and misjudge it by up to this many points. */
const EASY_NOISE = 60;
const MEDIUM_NOISE = 20;
/** `medium` would sooner spend its energy than save it, unless that loses more points than this. */
const MEDIUM_SLACK = 2;

/**
 * The computer's actions for the rest of the turn in progress, in order. It counts its work and never reads a clock,
 * so the same random numbers give the same turn on any machine.
 * @throws {@link IllegalStateError} once the game is over.
 */
export function chooseTurn(game: Game, level: Level, random: Random): Action[] {
  requireRunning(game);
  const seed = below(2 ** 32, random);
  if (level === 'hard') return search(game, HARD_WORK, seed).actions;
  const { judge, forest } = startOf(game, seed);
  const [turn] =
    level === 'easy'
      ? bestTurns(judge, forest, 1, EASY_NOISE)
      : [casualTurn(judge, forest, MEDIUM_SLACK, MEDIUM_NOISE)];
  return actionsFor(turn?.steps ?? []);
}
