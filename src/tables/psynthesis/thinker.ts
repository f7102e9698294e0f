import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE } from '../../clock.js';
import type { Action } from '../../games/psynthesis/index.js';
import { type Refusal, refuse } from '../../games/refusal.js';
import type { Log } from '../../log.js';
import { packagePath } from '../../paths.js';
import type { Question } from './worker.js';

const MOST_THREADS = 4;
/** At a second a turn, nobody waits for more than about half a minute. */
const QUESTIONS_A_THREAD = 32;

const BUSY = refuse('busy', 'The computer is busy with other games. Try again in a moment.');

interface Lane {
  readonly pool: Piscina<Question, Action[]>;
  readonly capacity: number;
  asked: number;
}

function openLane(threads: number, log: Log): Lane {
  const capacity = threads * QUESTIONS_A_THREAD;
  const pool = new Piscina<Question, Action[]>({
    filename: packagePath('dist/tables/psynthesis/worker.js'),
    name: 'think',
    minThreads: 0,
    maxThreads: threads,
    maxQueue: capacity,
    // Otherwise every other waiting turn is sent to the back of the queue, and some wait for ever.
    stricterFIFO: true,
    idleTimeout: 5 * MINUTE,
    // Answering players comes before thinking. Only Linux has a priority for each thread.
    niceIncrement: process.platform === 'linux' ? 5 : 0,
  });
  pool.on('error', (err) => log.warn({ err }, 'An idle PSynthesisPP worker failed'));
  return { pool, capacity, asked: 0 };
}

/** The computer's worker threads. They start when first needed, and quick levels never queue behind `hard`. */
export class Thinker {
  readonly #log: Log;
  readonly #quick: Lane;
  readonly #deep: Lane;
  /** So that a hint asked for again and again fills no queue. */
  readonly #pending = new Map<string, Promise<Action[] | Refusal<'busy'>>>();

  constructor(log: Log, deepThreads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1))) {
    this.#log = log;
    this.#quick = openLane(1, log);
    this.#deep = openLane(deepThreads, log);
  }

  /** The actions for the rest of the turn, or at once a refusal if too many are waiting. */
  think(question: Question): Promise<Action[] | Refusal<'busy'>> {
    const key = JSON.stringify(question);
    const answer = this.#pending.get(key) ?? this.#ask(question).finally(() => this.#pending.delete(key));
    this.#pending.set(key, answer);
    return answer;
  }

  async #ask(question: Question): Promise<Action[] | Refusal<'busy'>> {
    const lane = question.level === 'hard' ? this.#deep : this.#quick;
    if (lane.asked >= lane.capacity) return BUSY;
    lane.asked++;
    try {
      return await lane.pool.run(question);
    } catch (err) {
      this.#log.warn({ err }, 'A PSynthesisPP worker failed, so another takes its turn');
      return await lane.pool.run(question);
    } finally {
      lane.asked--;
    }
  }

  /** Waits for the turns that were asked for, and ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.#quick.pool.close(), this.#deep.pool.close()]);
  }
}
