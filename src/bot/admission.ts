export const MAX_IN_FLIGHT = 1000;
/** So that one channel cannot crowd out the others. */
export const MAX_IN_CHANNEL = 100;
/** Saying "busy" also takes a request to Discord. */
export const MAX_TURNED_AWAY = 1000;

export type WhyTurnedAway = 'busy' | 'stopping';

/** Bounds the interactions under way, and with them every queue that they can wait in. */
export class Admission {
  readonly #admitted = new Set<Promise<void>>();
  readonly #turnedAway = new Set<Promise<void>>();
  readonly #byChannel = new Map<string, number>();
  #isClosed = false;

  get inFlight(): number {
    return this.#admitted.size;
  }

  /** Runs `serve` if there is room, or else `turnAway`. Neither may reject. False if there was room for neither. */
  admit(channel: string, serve: () => Promise<void>, turnAway: (why: WhyTurnedAway) => Promise<void>): boolean {
    const isFull = this.#admitted.size >= MAX_IN_FLIGHT || (this.#byChannel.get(channel) ?? 0) >= MAX_IN_CHANNEL;
    if (!isFull && !this.#isClosed) {
      this.#count(channel, 1);
      track(this.#admitted, serve(), () => this.#count(channel, -1));
      return true;
    }
    if (this.#turnedAway.size >= MAX_TURNED_AWAY) return false;
    track(this.#turnedAway, turnAway(this.#isClosed ? 'stopping' : 'busy'));
    return true;
  }

  /** Resolves when nothing is under way. */
  async idle(): Promise<void> {
    while (this.#admitted.size + this.#turnedAway.size > 0) await Promise.all([...this.#admitted, ...this.#turnedAway]);
  }

  /** Admits no more, and resolves once those that it has admitted are done, however many more keep coming. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#admitted);
  }

  #count(channel: string, change: number): void {
    const count = (this.#byChannel.get(channel) ?? 0) + change;
    if (count === 0) this.#byChannel.delete(channel);
    else this.#byChannel.set(channel, count);
  }
}

function track(running: Set<Promise<void>>, work: Promise<void>, onEnd?: () => void): void {
  const tracked = work.finally(() => {
    running.delete(tracked);
    onEnd?.();
  });
  running.add(tracked);
}
