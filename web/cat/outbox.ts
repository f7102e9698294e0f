import { words } from '../../src/games/cat/words.js';
import { isRefusal, type Refusal, refuse } from '../../src/games/refusal.js';
import { DAY } from '../../src/games/time.js';
import { discard, type KeptRun, keep, leftBehind } from './kept-runs.js';
import { type Counted, RETRY_DELAYS_MS, submitRun } from './server.js';

/** A run on its way to the server. */
export interface Delivery {
  readonly run: KeptRun;
  /** It will outlast this page. */
  readonly isKept: boolean;
  hasFailed: boolean;
  /** The server's last word. */
  answer?: Counted | Refusal;
}

const LONGEST_DELAY_MS = 15_000;
/** By then its link is gone. */
const GIVE_UP_AFTER = 2 * DAY;
const GIVEN_UP = refuse('given-up', words.page.givenUp);

/** Sends each run until the server has counted or refused it, beginning with those that earlier pages left. */
export class Outbox {
  #deliveries: Delivery[] = [];
  readonly #onChange: (delivery: Delivery) => void;

  constructor(onChange: (delivery: Delivery) => void) {
    this.#onChange = onChange;
    void leftBehind().then((runs) => runs.map((run) => this.send(run)));
  }

  /** The oldest first. */
  get deliveries(): readonly Delivery[] {
    return this.#deliveries;
  }

  send(run: KeptRun): Delivery {
    const delivery = { run, isKept: keep(run), hasFailed: false };
    this.#deliveries.push(delivery);
    void this.#deliver(delivery);
    return delivery;
  }

  clearCounted(): void {
    this.#deliveries = this.#deliveries.filter(({ answer }) => !answer || isRefusal(answer));
  }

  clearAnswered(): void {
    this.#deliveries = this.#deliveries.filter(({ answer }) => !answer);
  }

  async #deliver(delivery: Delivery): Promise<void> {
    const { run } = delivery;
    for (let attempt = 0; !delivery.answer; attempt++) {
      if (attempt > 0) await nextChance(RETRY_DELAYS_MS[attempt - 1] ?? LONGEST_DELAY_MS);
      const { answer, isFinal } = await submitRun(run);
      if (isFinal) delivery.answer = answer;
      else if (navigator.onLine && Date.now() - run.playedAt > GIVE_UP_AFTER) delivery.answer = GIVEN_UP;
      else delivery.hasFailed = true;
      if (delivery.answer) discard(run);
      this.#onChange(delivery);
    }
  }
}

/** Resolves after the delay, or as soon as the connection is back. */
function nextChance(delay: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, delay);
    addEventListener('online', wake);
    function wake(): void {
      clearTimeout(timer);
      removeEventListener('online', wake);
      resolve();
    }
  });
}
