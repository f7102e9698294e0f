import type { Computer } from '../../games/duel/table.js';
import { SEARCH_LEVELS } from '../../games/tree-search.js';
import { THREADS_FOR_SLOW_WORK, Workers } from '../workers.js';
import type { Question } from './tree-search-worker.js';

const WORKER = new URL('../../../dist/commands/duel/tree-search-worker.js', import.meta.url);

/** An opponent for any duel that lists its legal moves. `rules` is the module whose default export they are. */
export function treeSearch<State, Side extends string>(rules: URL): Computer<State, Side> {
  // Each game has its own threads, so that one that hangs holds up no other, and quick levels never wait for `hard`.
  const quick = new Workers<Question, string>(WORKER);
  const slow = new Workers<Question, string>(WORKER, THREADS_FOR_SLOW_WORK);
  return {
    levels: SEARCH_LEVELS,
    defaultLevel: 'medium',
    slowLevels: ['hard'],
    play: (state, level, seed, asker) =>
      (level === 'hard' ? slow : quick).ask({ rules: rules.href, state, level, seed }, asker),
  };
}
