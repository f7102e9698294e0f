import { type Clock, SECOND } from '../../clock.js';
import type { TableBoard } from '../call.js';

/** The least time between two edits of a table's message, unless someone waits for one. */
export const EDIT_INTERVAL = 5 * SECOND;
/**
 * And between any two edits that nobody waits for. Each costs a picture, many times the CPU of its move, and may take
 * one of the 50 requests a second that Discord allows.
 */
export const EDIT_GAP = SECOND / 10;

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

/** Takes what pages do to the channels' messages. A table's newest board waits for its turn, unless someone awaits it. */
export class Relay {
  readonly #clock: Clock;
  /** By table, the one that has waited longest first. */
  readonly #held = new Map<string, Relayed>();
  /** The tables that were edited lately, and how to cancel each one's timer. */
  readonly #pauses = new Map<string, () => void>();
  #cancelGap: (() => void) | undefined;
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
    if (!this.#send) return;
    const { id, revision } = relayed.board;
    const isNewest = revision >= (this.#held.get(id)?.board.revision ?? 0);
    if (relayed.isAwaited) {
      if (isNewest) this.#held.delete(id);
      void this.#sendNow(relayed);
    } else if (isNewest) {
      this.#held.set(id, relayed);
      void this.#sendNext();
    }
  }

  /** Sends all that is held back. */
  close(): void {
    for (const cancel of [...this.#pauses.values(), this.#cancelGap]) cancel?.();
    for (const held of this.#held.values()) void this.#send?.(held);
    this.#pauses.clear();
    this.#held.clear();
    this.#cancelGap = undefined;
    this.#send = undefined;
  }

  async #sendNext(): Promise<void> {
    const next = this.#cancelGap
      ? undefined
      : [...this.#held.values()].find(({ board }) => !this.#pauses.has(board.id));
    if (!next) return;
    this.#held.delete(next.board.id);
    this.#cancelGap = this.#clock.after(EDIT_GAP, () => {
      this.#cancelGap = undefined;
      return this.#sendNext();
    });
    await this.#sendNow(next);
  }

  async #sendNow(relayed: Relayed): Promise<void> {
    const { id } = relayed.board;
    this.#pauses.get(id)?.();
    const cancel = this.#clock.after(EDIT_INTERVAL, () => {
      this.#pauses.delete(id);
      return this.#sendNext();
    });
    this.#pauses.set(id, cancel);
    await this.#send?.(relayed);
  }
}
