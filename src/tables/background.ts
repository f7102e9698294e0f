import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Owner } from '../games/mode.js';
import type { Announcer } from './announcer.js';
import type { TableContext } from './context.js';
import { SlowWork } from './slow-work.js';

/** Rooms whose jobs are done at a time. After an outage the rest wait here, and not in Discord's or the store's queues. */
const MOST_WAKING = 16;

/** The work that no interaction waits for, of all modes. None is done until there is an announcer. */
export class Background {
  announcer: Announcer | undefined;
  /** Tells a table's owner, such as its tournament, that the table has left its room. */
  readonly tellOwner: (scope: string, owner: Owner) => Promise<unknown> | undefined;
  readonly slowWork = new SlowWork();
  #isStopped = false;
  readonly #context: TableContext;
  readonly #running = new Set<Promise<void>>();
  readonly #timers = new Map<string, { readonly at: number; cancel(): void }>();
  readonly #waking = pLimit(MOST_WAKING);
  readonly #unhurried = pLimit(MOST_WAKING);

  constructor(context: TableContext, tellOwner: Background['tellOwner']) {
    this.tellOwner = tellOwner;
    this.#context = context;
  }

  /** Whether new jobs may begin. */
  get isOpen(): boolean {
    return this.announcer !== undefined && !this.#isStopped;
  }

  /** Has a stop wait for this work, and logs its failure. It never rejects. */
  track(work: Promise<unknown> | undefined): Promise<void> {
    const tracked = Promise.resolve(work)
      .catch((err: unknown) => this.#context.log.warn({ err }, 'A background job failed'))
      .then(() => void this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }

  /** Runs a task at a time, unless one with this key is to run sooner. */
  schedule(key: string, at: number, task: () => Promise<void>): void {
    const earlier = this.#timers.get(key);
    if (!this.isOpen || (earlier && earlier.at <= at)) return;
    earlier?.cancel();
    const { clock } = this.#context;
    const cancel = clock.after(at - clock.now(), () =>
      this.track(
        this.#waking(async () => {
          // SQLite answers without a turn of the event loop, so many timers at once would keep the players waiting.
          await nextTurn();
          this.#timers.delete(key);
          return this.isOpen ? task() : undefined;
        }),
      ),
    );
    this.#timers.set(key, { at, cancel });
  }

  /** Runs work that can wait, a few at a time and apart from the rest. It gives nothing if the service stops first. */
  whenFree<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return this.#unhurried(() => (this.isOpen ? work() : undefined));
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** Finishes what has begun, unless it is slow. The rest is found again by the next start. */
  stop(): Promise<void> {
    this.#isStopped = true;
    this.slowWork.stop();
    for (const { cancel } of this.#timers.values()) cancel();
    this.#timers.clear();
    return this.idle();
  }
}
