import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { words } from '../games/common-words.js';
import type { Asker } from '../games/mode.js';
import { type Refusal, refuse } from '../games/refusal.js';
import { MINUTE } from '../games/time.js';

/** At a second a turn, nobody waits for more than about half a minute. */
const PLAYERS_A_THREAD = 32;
export const QUESTIONS_A_PLAYER = 4;
const BUSY = refuse('busy', words.table.computerBusy);
const OVER_SHARE = refuse('busy', words.table.computerBusyWithYou);
const CANCELLED = refuse('busy', words.table.computerCancelled);

/** A core is left for answering players. */
export const THREADS_FOR_SLOW_WORK: number = Math.max(1, Math.min(4, availableParallelism() - 1));

/** One player's questions. They go to the threads one at a time, each to the back of the queue, so players take turns. */
interface Share<Answer> {
  readonly oneAtATime: LimitFunction;
  /** By their JSON, so that a hint that is asked for again and again counts once. */
  readonly questions: Map<string, { readonly answer: Promise<Answer>; readonly signal: AbortSignal | undefined }>;
}

/** Threads that run a module's `think` function. They start when needed, and never keep the process alive while idle. */
export class Workers<Question, Answer> {
  readonly #module: URL;
  /** Not piscina's own, which stalls when a running task is cancelled. */
  readonly #queue: LimitFunction;
  readonly #shares = new Map<string, Share<Answer | Refusal<'busy'>>>();
  #pool: Piscina<Question, Answer> | undefined;
  /** Why the last pool was given up. Its questions are only told that it has ended. */
  #failedStart: unknown;

  constructor(module: URL, threads = 1) {
    this.#module = module;
    this.#queue = pLimit(threads);
  }

  /**
   * The answer, or a refusal: at once if too many questions are waiting, and with no more thought if the signal aborts.
   * A question with no asker takes a player's place in the queue.
   */
  async ask(question: Question, asker?: Asker): Promise<Answer | Refusal<'busy'>> {
    const key = JSON.stringify(question);
    const { player = key, signal }: Partial<Asker> = asker ?? {};
    if (!this.#shares.has(player) && this.#shares.size >= this.#queue.concurrency * PLAYERS_A_THREAD) return BUSY;
    const share = this.#shares.get(player) ?? { oneAtATime: pLimit(1), questions: new Map() };
    const { oneAtATime, questions } = share;
    const same = questions.get(key);
    if (same) {
      const answer = await same.answer;
      return same.signal?.aborted && !signal?.aborted ? this.ask(question, asker) : answer;
    }
    if (questions.size >= QUESTIONS_A_PLAYER) return OVER_SHARE;
    const answer = oneAtATime(() => this.#queue(() => this.#run(question, signal))).finally(() => {
      questions.delete(key);
      if (questions.size === 0) this.#shares.delete(player);
    });
    questions.set(key, { answer, signal });
    this.#shares.set(player, share);
    return answer;
  }

  /** A worker that dies is replaced, and gets one more try. One whose question is cancelled is replaced too. */
  #run(question: Question, signal: AbortSignal | undefined): Promise<Answer | Refusal<'busy'>> {
    const run = (): Promise<Answer> => {
      this.#pool ??= this.#newPool();
      return this.#pool.run(question, { signal: signal ?? null });
    };
    return run()
      .catch(run)
      .catch((error: unknown) => (signal?.aborted ? CANCELLED : Promise.reject(this.#failedStart ?? error)));
  }

  #newPool(): Piscina<Question, Answer> {
    this.#failedStart = undefined;
    const pool = new Piscina<Question, Answer>({
      filename: this.#module.href,
      name: 'think',
      minThreads: 0,
      maxThreads: this.#queue.concurrency,
      idleTimeout: 5 * MINUTE,
      // A search keeps little, and V8 would give each thread 48 MB for new objects.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
      // Answering players comes before thinking. Only Linux has a priority for each thread.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
    });
    // An idle worker's end harms nobody. If one cannot start, piscina would leave its question waiting for ever.
    return pool.on('error', (error: unknown) => {
      if (pool.queueSize === 0) return;
      this.#failedStart = error;
      this.#pool = undefined;
      void pool.destroy();
    });
  }
}
