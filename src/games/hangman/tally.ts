import type { Effect } from './game.js';

/** What one player has done in a game. */
export interface Tally {
  readonly id: string;
  /** Letters revealed. */
  readonly found: number;
  /** Lives lost. */
  readonly misses: number;
}

/** A guess, and who made it. */
export interface Turn extends Effect {
  readonly by: string;
}

export function talliesAfter(tallies: readonly Tally[], { by, found }: Turn): Tally[] {
  const index = tallies.findIndex((tally) => tally.id === by);
  const before = tallies[index] ?? { id: by, found: 0, misses: 0 };
  const after = { id: by, found: before.found + found, misses: before.misses + (found === 0 ? 1 : 0) };
  return index < 0 ? [...tallies, after] : tallies.with(index, after);
}

export function pointsOf({ found, misses }: Tally): number {
  return found - misses;
}
