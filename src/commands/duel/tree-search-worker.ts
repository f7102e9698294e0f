import { seededRandom } from '../../games/random.js';
import { oneOf } from '../../games/table.js';
import { SEARCH_LEVELS, searchMove } from '../../games/tree-search.js';

export interface Question {
  /** The URL of the module whose default export is the rules. */
  readonly rules: string;
  readonly state: unknown;
  readonly level: string;
  readonly seed: number;
}

export async function think({ rules, state, level, seed }: Question): Promise<string> {
  return searchMove((await import(rules)).default, state, oneOf(SEARCH_LEVELS, level) ?? 'medium', seededRandom(seed));
}
