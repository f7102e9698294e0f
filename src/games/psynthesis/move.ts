import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { Action, Planting, PrepareAction } from './action.js';
import type { Cell } from './board.js';
import { type Game, opponentOf, type Phase, requireRunning } from './game.js';
import { countsFault, type Illegality, phaseFault } from './legality.js';
import { actAll, endTurn } from './rules.js';
import { words } from './words.js';

/** Buys pieces from the passive supply. */
export interface ActivateMove {
  /** The phase that it belongs to. */
  readonly kind: 'activate';
  /** How many of each size, seeds first. Missing entries are 0. */
  readonly counts: readonly number[];
}

/** Plants seeds. */
export interface PlantMove {
  /** The phase that it belongs to. */
  readonly kind: 'plant';
  /** One for each seed. */
  readonly plantings: readonly Planting[];
}

/** Grows and harvests. */
export interface GrowMove {
  /** The phase that it belongs to. */
  readonly kind: 'grow';
  /** Where the pieces stand. */
  readonly cells: readonly Cell[];
}

/** A move that is one word. */
export interface WordMove {
  /** `pass` is the empty move, `surrender` loses the game, and `end` stops it with no winner. */
  readonly kind: 'pass' | 'surrender' | 'end';
}

/** All that a player does in one phase. */
export type Move = PrepareAction | ActivateMove | PlantMove | GrowMove | WordMove;

/** The actions that a move consists of. */
export function actionsOf(move: Move): Action[] {
  switch (move.kind) {
    case 'prepare':
      return [move];
    case 'activate':
      return move.counts.flatMap((count, size) => Array.from({ length: count }, () => ({ kind: 'activate', size })));
    case 'plant':
      return move.plantings.map(({ from, to }) => ({ kind: 'plant', from, to }));
    case 'grow':
      return move.cells.map((cell) => ({ kind: 'grow', cell }));
    default:
      return [];
  }
}

/** The move that does those of the actions that belong to a phase: a pass, if there are none. */
export function moveOf(phase: Phase, actions: readonly Action[]): Move {
  const own = actions.filter((action) => action.kind === phase);
  const [first] = own;
  switch (first?.kind) {
    case undefined:
      return { kind: 'pass' };
    case 'prepare':
      return first;
    case 'activate': {
      const sizes = own.filter((action) => action.kind === 'activate').map(({ size }) => size);
      const count = (size: number): number => sizes.filter((each) => each === size).length;
      return { kind: 'activate', counts: Array.from({ length: Math.max(...sizes) + 1 }, (_, size) => count(size)) };
    }
    case 'plant':
      return { kind: 'plant', plantings: own.filter((a) => a.kind === 'plant').map(({ from, to }) => ({ from, to })) };
    case 'grow':
      return { kind: 'grow', cells: own.filter((action) => action.kind === 'grow').map(({ cell }) => cell) };
  }
}

function closePhase(game: Game): Game | Refusal<Illegality> {
  if (game.phase === 'activate') return { ...game, phase: 'plant' };
  return game.phase === 'plant' ? { ...game, phase: 'grow' } : endTurn(game);
}

/**
 * Plays the move of the phase that is due, whole or not at all, and closes that phase.
 * @throws {@link IllegalStateError} once the game is over.
 */
export function play(game: Game, move: Move): Game | Refusal<Illegality> {
  requireRunning(game);
  switch (move.kind) {
    case 'surrender':
      return { ...game, result: opponentOf(game.turn) };
    case 'end':
      return { ...game, result: 'ended' };
    case 'pass':
      return closePhase(game);
  }
  if (move.kind !== game.phase) {
    return phaseFault(game, move.kind) ?? refuse('wrong-phase', words.illegal.notDue, { phase: game.phase });
  }
  const fault = move.kind === 'activate' && countsFault(game, move.counts);
  if (fault) return fault;
  const played = actAll(game, actionsOf(move));
  return isRefusal(played) || move.kind === 'prepare' ? played : closePhase(played);
}
