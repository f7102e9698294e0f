import type { Table } from '../games/table.js';

interface Task {
  readonly tableId: string | undefined;
  readonly controller: AbortController;
}

/** The slow work under way, so that it can be cancelled once nobody waits for it. */
export class SlowWork {
  readonly #byRoom = new Map<string, Set<Task>>();
  #isStopped = false;

  /** The signal aborts when the service stops, or when the running table that the work is for leaves its room. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>, room = '', tableId?: string): Promise<Result> {
    const own = { tableId, controller: new AbortController() };
    if (this.#isStopped) own.controller.abort();
    const inRoom = this.#byRoom.get(room) ?? new Set();
    this.#byRoom.set(room, inRoom.add(own));
    try {
      return await work(own.controller.signal);
    } finally {
      inRoom.delete(own);
      if (inRoom.size === 0) this.#byRoom.delete(room);
    }
  }

  /** Cancels the work for a room's other tables. */
  keepOnly(room: string, tables: readonly Table[]): void {
    for (const { tableId, controller } of this.#byRoom.get(room) ?? []) {
      if (!tables.some(({ id }) => id === tableId)) controller.abort();
    }
  }

  stop(): void {
    this.#isStopped = true;
    for (const room of this.#byRoom.keys()) this.keepOnly(room, []);
  }
}
