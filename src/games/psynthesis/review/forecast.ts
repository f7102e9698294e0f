// What the coming sunshines would bring, if no piece changed.
import { type Cell, DIRECTIONS } from '../board.js';
import { type Color, type Game, roundsOf } from '../game.js';
import { shadowsOf } from '../sun.js';

/** The suns that follow the turn in progress: at most `most`, and none after the game's end. */
export function comingSuns(game: Game, most: number): number[] {
  const first = game.phase === 'prepare' ? 0 : game.round + 1;
  const length = Math.min(most, roundsOf(game) - first);
  return Array.from({ length }, (_, wait) => (first + wait) % DIRECTIONS.length);
}

/** The energy that each of a side's pieces would collect from these suns. */
export function earningsOf(game: Game, color: Color, suns: readonly number[]): Map<Cell, number> {
  const shadows = suns.map((sun) => shadowsOf(game, sun));
  const own = Object.entries(game.pieces).filter(([, { owner }]) => owner === color);
  return new Map(own.map(([cell, { size }]) => [cell, size * shadows.filter((cells) => !cells.has(cell)).length]));
}

export function totalOf(earnings: ReadonlyMap<Cell, number>): number {
  return [...earnings.values()].reduce((sum, energy) => sum + energy, 0);
}

/** How many turns the player on turn has after this one. */
export function turnsAfter(game: Game): number {
  return roundsOf(game) - game.round - 1;
}
