import { type Clock, SECOND } from '../../clock.js';
import type { TableBoard } from '../call.js';

/** The least time between two edits of a table's message, unless someone waits for one. */
export const EDIT_INTERVAL = 5 * SECOND;

/** A board for the channel, which no interaction will show. */
export interface Relayed {
  readonly board: TableBoard;
  /** It is shown at once. */
  readonly isAwaited?: boolean;
  /** The id of the table that it is a rematch of, whose way into the channel it may use. */
  readonly follows?: string | undefined;
  /** If its message is out of reach, no other is posted. */
  readonly onlyEdits?: boolean;
}

/** Takes what pages do to the channel's message: the first change at once, and then the newest every few seconds. */
export class Relay {
  readonly #clock: Clock;
  /** By table, for as long as its next edit has to wait. */
  readonly #pauses = new Map<string, { held?: Relayed; cancel(): void }>();
  #send: ((relayed: Relayed) => Promise<void>) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether the bot is there to show a move. Until it is, pages wait. */
  get isOpen(): boolean {
    return this.#send !== undefined;
  }

  /** `send` must not reject. */
  open(send: (relayed: Relayed) => Promise<void>): void {
    this.#send = send;
  }

  show(relayed: Relayed): void {
    const pause = this.#pauses.get(relayed.board.id);
    if (!pause || relayed.isAwaited) void this.#sendNow(relayed);
    else if (relayed.board.revision > (pause.held?.board.revision ?? 0)) pause.held = relayed;
  }

  /** Sends all that is held back. */
  close(): void {
    for (const { held, cancel } of this.#pauses.values()) {
      cancel();
      if (held) void this.#send?.(held);
    }
    this.#pauses.clear();
    this.#send = undefined;
  }

  async #sendNow(relayed: Relayed): Promise<void> {
    if (!this.#send) return;
    const { id, revision } = relayed.board;
    const { held, cancel } = this.#pauses.get(id) ?? {};
    cancel?.();
    this.#pauses.set(id, {
      ...(held && held.board.revision > revision && { held }),
      cancel: this.#clock.after(EDIT_INTERVAL, () => this.#resume(id)),
    });
    await this.#send(relayed);
  }

  async #resume(id: string): Promise<void> {
    const held = this.#pauses.get(id)?.held;
    this.#pauses.delete(id);
    if (held) await this.#sendNow(held);
  }
}
