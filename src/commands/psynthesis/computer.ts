// The computer, as the bot asks it. Whatever searches does so in worker threads.
import type { Verdict } from '../../games/psynthesis/computer/search.js';
import { type Action, chooseTurn, type Game, type Level } from '../../games/psynthesis/index.js';
import { type Asker, type Refusal, seededRandom, THREADS_FOR_SLOW_WORK, Workers } from '../../kit.js';
import type { Question } from './worker.js';

const WORKER = new URL('../../../dist/commands/psynthesis/worker.js', import.meta.url);
const workers = new Workers<Question, Action[] | Verdict>(WORKER, THREADS_FOR_SLOW_WORK);

/** The actions for the rest of the turn. */
export async function askForTurn(game: Game, level: Level, seed: number, asker?: Asker): Promise<Action[] | Refusal> {
  // The lower levels mostly take under a millisecond, and a thread takes 30 MB.
  if (level !== 'hard') return chooseTurn(game, level, seededRandom(seed));
  return workers.ask({ game, level, seed }, asker) as Promise<Action[] | Refusal>;
}

export function askForVerdict(game: Game, work: number, asker?: Asker): Promise<Verdict | Refusal> {
  return workers.ask({ game, work }, asker) as Promise<Verdict | Refusal>;
}
