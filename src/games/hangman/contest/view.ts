import { isEveryoneOut } from './rounds.js';
import { type Score, scoresOf, winnersOf } from './scores.js';
import type { Contest, ContestTable } from './state.js';

/** It holds nothing of the rounds to come. */
export interface ContestView extends Pick<Contest, 'asked' | 'rounds' | 'round' | 'phase' | 'until'> {
  readonly isEveryoneOut: boolean;
  readonly scores: readonly Score[];
  readonly winners: readonly string[];
}

export function contestView(table: ContestTable): ContestView {
  const { asked, rounds, round, phase, until } = table.contest;
  const [scores, winners] = [scoresOf(table), winnersOf(table)];
  return { asked, rounds, round, phase, until, scores, winners, isEveryoneOut: isEveryoneOut(table) };
}
