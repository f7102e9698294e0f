// The computer, as the bot asks it: in worker threads.
import type { Verdict } from '../../games/psynthesis/computer/search.js';
import type { Action, Game, Level } from '../../games/psynthesis/index.js';
import { type Asker, type Refusal, THREADS_FOR_SLOW_WORK, Workers } from '../../kit.js';
import type { Question } from './worker.js';

const WORKER = new URL('../../../dist/commands/psynthesis/worker.js', import.meta.url);
/** Quick levels never wait for `hard`. */
const quick = new Workers<Question, Action[] | Verdict>(WORKER);
const slow = new Workers<Question, Action[] | Verdict>(WORKER, THREADS_FOR_SLOW_WORK);

/** The actions for the rest of the turn. */
export function askForTurn(game: Game, level: Level, seed: number, asker?: Asker): Promise<Action[] | Refusal> {
  return (level === 'hard' ? slow : quick).ask({ game, level, seed }, asker) as Promise<Action[] | Refusal>;
}

export function askForVerdict(game: Game, work: number, asker?: Asker): Promise<Verdict | Refusal> {
  return slow.ask({ game, work }, asker) as Promise<Verdict | Refusal>;
}
