import { isRefusal, type Refusal } from '../../src/games/refusal.js';
import { type Issued, requestRun, requestSpareRun } from './server.js';

/** A run that was asked for longer ago than this may belong to a link that has expired since. */
const STALE_MS = 300_000;

/** Keeps a run in hand, so that one more try starts at once. */
export class RunSupply {
  #spare: Promise<Issued | Refusal> | undefined;
  #askedAt = 0;

  /** Whether the link should be tried again before anything more is played on it. */
  get isStale(): boolean {
    return Date.now() - this.#askedAt > STALE_MS;
  }

  async take(): Promise<Issued | Refusal> {
    const spare = this.isStale ? undefined : await this.#spare;
    // What stood in the way of the spare may have passed by now.
    const issued = spare && !isRefusal(spare) ? spare : await requestRun();
    this.#spare = isRefusal(issued) ? undefined : requestSpareRun();
    this.#askedAt = Date.now();
    return issued;
  }

  discard(): void {
    this.#spare = undefined;
  }
}
