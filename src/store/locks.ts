import { StoreError } from './documents.js';

/** Even at 4 s a read and 4 s a write, the last in line is answered within Discord's 15 minutes. */
export const MAX_WAITING_PER_KEY = 100;
export const MAX_WAITING = 5000;

interface Waiter {
  resolve(): void;
  reject(error: StoreError): void;
}

interface Queue {
  readonly waiters: Waiter[];
  isBlocked: boolean;
}

const busy = (key: string, why: string): StoreError => new StoreError('busy', `${key} is busy: ${why}`);
const UNSETTLED = 'an earlier write has not settled';

/** First come, first served, for each key. A key takes memory only while it is held. */
export class KeyLocks {
  readonly #queues = new Map<string, Queue>();
  #waiting = 0;

  get held(): number {
    return this.#queues.size;
  }

  get waiting(): number {
    return this.#waiting;
  }

  isHeld(key: string): boolean {
    return this.#queues.has(key);
  }

  async acquire(key: string): Promise<void> {
    const queue = this.#queues.get(key);
    if (!queue) return void this.#queues.set(key, { waiters: [], isBlocked: false });
    if (queue.isBlocked) throw busy(key, UNSETTLED);
    if (queue.waiters.length >= MAX_WAITING_PER_KEY || this.#waiting >= MAX_WAITING) {
      throw busy(key, 'too much work is waiting');
    }
    this.#waiting++;
    return new Promise((resolve, reject) => queue.waiters.push({ resolve, reject }));
  }

  release(key: string): void {
    const next = this.#queues.get(key)?.waiters.shift();
    if (!next) return void this.#queues.delete(key);
    this.#waiting--;
    next.resolve();
  }

  /** Turns away everyone who waits or comes, until the holder releases the key. */
  block(key: string): void {
    const queue = this.#queues.get(key);
    if (!queue) return;
    queue.isBlocked = true;
    this.#waiting -= queue.waiters.length;
    for (const waiter of queue.waiters.splice(0)) waiter.reject(busy(key, UNSETTLED));
  }
}
