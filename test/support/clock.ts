/** A clock that moves only when a test moves it. */
export class ManualClock {
  #now;
  #timers = new Set<{ due: number; run: () => unknown }>();

  constructor(start = Date.UTC(2027, 0, 4, 12)) {
    this.#now = start;
  }

  now = () => this.#now;

  after = (delay: number, run: () => unknown) => {
    const timer = { due: this.#now + delay, run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  /** Jumps ahead, then runs each timer that fell due, once and to its end. */
  async advance(duration: number) {
    this.#now += duration;
    const due = [...this.#timers].filter((timer) => timer.due <= this.#now).sort((a, b) => a.due - b.due);
    for (const timer of due) if (this.#timers.delete(timer)) await timer.run();
  }
}
