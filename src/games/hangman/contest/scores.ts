import { pointsOf, type Tally } from '../tally.js';
import { type ContestTable, hasEnded } from './state.js';

/** One player's line in a contest. */
export interface Score {
  readonly id: string;
  /** From 1. Equal points share a place. */
  readonly place: number;
  readonly points: number;
  /** The part of `points` that is from this round, if they have guessed in it. */
  readonly gained: number | null;
  readonly lives: number;
}

/** Each player's letters and misses, over all rounds so far. */
export function totalsOf({ contest, tallies }: ContestTable): Tally[] {
  const totals = new Map(contest.earlier.map((tally) => [tally.id, tally]));
  for (const { id, found, misses } of tallies) {
    const before = totals.get(id) ?? { found: 0, misses: 0 };
    totals.set(id, { id, found: before.found + found, misses: before.misses + misses });
  }
  return [...totals.values()];
}

export function livesOf({ contest, tallies }: ContestTable, userId: string): number {
  return contest.asked.lives - (tallies.find(({ id }) => id === userId)?.misses ?? 0);
}

/** The best first. */
export function scoresOf(table: ContestTable): Score[] {
  const totals = totalsOf(table).sort((a, b) => pointsOf(b) - pointsOf(a));
  const points = totals.map(pointsOf);
  return totals.map((total) => {
    const inRound = table.tallies.find(({ id }) => id === total.id);
    return {
      id: total.id,
      place: points.indexOf(pointsOf(total)) + 1,
      points: pointsOf(total),
      gained: inRound ? pointsOf(inRound) : null,
      lives: livesOf(table, total.id),
    };
  });
}

/** A stopped contest has none, or its starter could stop while ahead. */
export function winnersOf(table: ContestTable): string[] {
  if (!hasEnded(table.contest) || table.contest.phase === 'stopped') return [];
  return scoresOf(table).flatMap(({ id, place, points }) => (place === 1 && points > 0 ? id : []));
}
