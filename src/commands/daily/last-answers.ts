import { LRUCache } from 'lru-cache';
import type { Table } from '../../games/table.js';
import { MINUTE } from '../../games/time.js';
import type { Caller } from '../call.js';

const STANDS_FOR = 5 * MINUTE;

/** The games that a typed move could be for. */
export interface Candidates {
  readonly table: Table | undefined;
  readonly puzzle: Table | undefined;
}

type Meant = 'table' | 'daily';

const keyOf = ({ place, user }: Caller): string => `${place.scope}/${user.id}`;
const gamesOf = ({ place }: Caller, { table, puzzle }: Candidates): string =>
  `${place.channel}/${table?.id}/${puzzle?.id}`;

/** Which game each player last said that they meant. It stands for a short while, between the same games. */
export class LastAnswers {
  readonly #answers = new LRUCache<string, { meant: Meant; games: string; until: number }>({ max: 1000 });

  keep(caller: Caller, candidates: Candidates, meant: Meant): void {
    const until = caller.services.clock.now() + STANDS_FOR;
    this.#answers.set(keyOf(caller), { meant, games: gamesOf(caller, candidates), until });
  }

  of(caller: Caller, candidates: Candidates): Meant | undefined {
    const answer = this.#answers.get(keyOf(caller));
    const stands = answer?.games === gamesOf(caller, candidates) && caller.services.clock.now() < answer.until;
    return stands ? answer.meant : undefined;
  }

  drop(caller: Caller): void {
    this.#answers.delete(keyOf(caller));
  }
}
