import { setTimeout as sleep } from 'node:timers/promises';
import type { Backend } from '../../src/store/backend.js';

/** Slows or breaks a store's back end: `openStore({ …, wrap: faults.wrap })`. */
export class StoreFaults {
  /** Milliseconds that every call takes. */
  delay = 0;
  /** Every call fails. */
  isDown = false;
  reads = 0;
  /** Saves and removals, failed ones too. */
  writes = 0;
  /** The real back end, to plant or look at stored text. */
  backend: Backend;
  /** Awaited before a fault is set: a board's message is stored after the answer that posts it. */
  settle = async () => {};
  #failingWrite = 0;
  #firstLostWrite = Infinity;
  #gate: Promise<void> | undefined;

  /** Fails the `nth` write from now, once. */
  async failWrite(nth = 1) {
    await this.settle();
    this.#failingWrite = this.writes + nth;
  }

  /** Fails every write from the `nth` on, as a crash would, until the returned function is called. */
  async loseWrites(nth: number) {
    await this.settle();
    this.#firstLostWrite = this.writes + nth;
    return () => {
      this.#firstLostWrite = Infinity;
    };
  }

  /** Writes hang until the returned function is called, and land then. */
  async holdWrites() {
    await this.settle();
    let release = () => {};
    this.#gate = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  wrap = (backend: Backend): Backend => {
    this.backend = backend;
    return {
      get: (key) => this.#read().then(() => backend.get(key)),
      keys: (prefix, cursor) => this.#read().then(() => backend.keys(prefix, cursor)),
      set: (key, text) => this.#write().then(() => backend.set(key, text)),
      delete: (key) => this.#write().then(() => backend.delete(key)),
      probe: (size) => this.#travel().then(() => backend.probe(size)),
      close: () => backend.close(),
    };
  };

  async #read() {
    this.reads++;
    await this.#travel();
  }

  async #write() {
    const fails = ++this.writes === this.#failingWrite || this.writes >= this.#firstLostWrite;
    await this.#travel();
    await this.#gate;
    if (fails) throw new Error('The test failed this write');
  }

  async #travel() {
    if (this.delay > 0) await sleep(this.delay);
    if (this.isDown) throw new Error('The test took the store away');
  }
}
