import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { words } from '../games/common-words.js';
import { type Refusal, refuse } from '../games/refusal.js';
import { MINUTE } from '../games/time.js';

/** At a second a turn, nobody waits for more than about half a minute. */
const QUESTIONS_A_THREAD = 32;
const BUSY = refuse('busy', words.table.computerBusy);

/** A core is left for answering players. */
export const THREADS_FOR_SLOW_WORK: number = Math.max(1, Math.min(4, availableParallelism() - 1));

/** Threads that run a module's `think` function. They start when needed, and never keep the process alive while idle. */
export class Workers<Question, Answer> {
  readonly #module: URL;
  readonly #threads: number;
  /** So that a hint asked for again and again fills no queue. */
  readonly #pending = new Map<string, Promise<Answer>>();
  #pool: Piscina<Question, Answer> | undefined;

  constructor(module: URL, threads = 1) {
    this.#module = module;
    this.#threads = threads;
  }

  /** The answer, or at once a refusal if too many questions are waiting. */
  async ask(question: Question): Promise<Answer | Refusal<'busy'>> {
    const key = JSON.stringify(question);
    if (!this.#pending.has(key) && this.#pending.size >= this.#threads * QUESTIONS_A_THREAD) return BUSY;
    const answer = this.#pending.get(key) ?? this.#run(question).finally(() => this.#pending.delete(key));
    this.#pending.set(key, answer);
    return answer;
  }

  /** A worker that dies is replaced, and gets one more try. */
  #run(question: Question): Promise<Answer> {
    this.#pool ??= new Piscina<Question, Answer>({
      filename: this.#module.href,
      name: 'think',
      minThreads: 0,
      maxThreads: this.#threads,
      // Otherwise every other waiting turn is sent to the back of the queue, and some wait for ever.
      stricterFIFO: true,
      idleTimeout: 5 * MINUTE,
      // Answering players comes before thinking. Only Linux has a priority for each thread.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
      // An idle worker's end harms nobody, but an unheard error would end the process.
    }).on('error', () => {});
    const pool = this.#pool;
    return pool.run(question).catch(() => pool.run(question));
  }
}
