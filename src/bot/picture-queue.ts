import { setImmediate as letOthersRun } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Log } from '../log.js';
import type { Picture } from '../render/canvas.js';

/** The cat's replays may hold two places for long. Pictures in full colour use Node's pool of four threads, as DNS does. */
export const MOST_DRAWING = 3;
/** About as many as one core draws before Discord's 3 seconds are over. */
export const MOST_WAITING = 250;

/** Draws pictures a few at a time, so that a rush of them neither stalls other answers nor fills the memory. */
export class PictureQueue {
  readonly #log: Log;
  readonly #queue = pLimit(MOST_DRAWING);
  /** Drawing holds up the event loop, so each picture starts in a turn of its own. */
  #turn: Promise<void> = Promise.resolve();
  #isSwamped = false;

  constructor(log: Log) {
    this.#log = log;
  }

  /** `undefined` if it cannot be drawn, and at once if too many are waiting. It never rejects. */
  async draw(draw: () => Promise<Picture | undefined>): Promise<Picture | undefined> {
    if (!this.#hasRoom()) return undefined;
    try {
      return await this.#queue(() => {
        this.#turn = this.#turn.then(() => letOthersRun());
        return this.#turn.then(draw);
      });
    } catch (err) {
      this.#log.error({ err }, 'A picture could not be drawn');
      return undefined;
    }
  }

  /** Warns once for each rush. */
  #hasRoom(): boolean {
    const waiting = this.#queue.pendingCount;
    if (waiting === 0) this.#isSwamped = false;
    if (waiting < MOST_WAITING) return true;
    if (!this.#isSwamped) this.#log.warn({ waiting }, 'Too many pictures are waiting, so boards go as text');
    this.#isSwamped = true;
    return false;
  }
}
