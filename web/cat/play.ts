import { canJump, createCourse, type Point, type Run, startRun, step, TICK_RATE } from '../../src/games/cat/index.js';

const TICK_MS = 1000 / TICK_RATE;
/** A press this soon before the landing still jumps. */
const EARLY_PRESS_TICKS = 14;
/** After a longer hitch the game slows down rather than run the cat into something unseen. */
const LONGEST_STEP_MS = 100;

/** One run in real time: it turns the milliseconds that pass into ticks, and records the jumps. */
export class Play {
  run: Run;
  readonly jumps: number[] = [];
  #previous: Run;
  #unspentMs = 0;
  #pressedAt = Number.NEGATIVE_INFINITY;

  constructor(seed: number) {
    this.run = startRun(createCourse(seed, 'live'));
    this.#previous = this.run;
  }

  pressJump(): void {
    this.#pressedAt = this.run.tick;
  }

  /** Plays the ticks that fit into this much time, and reports each. */
  advance(elapsedMs: number, onTick: (before: Run, after: Run) => void): void {
    this.#unspentMs += Math.min(elapsedMs, LONGEST_STEP_MS);
    while (this.#unspentMs >= TICK_MS && !this.run.hit) {
      this.#unspentMs -= TICK_MS;
      const jump = canJump(this.run) && this.run.tick - this.#pressedAt <= EARLY_PRESS_TICKS;
      if (jump) this.jumps.push(this.run.tick);
      this.#previous = this.run;
      this.run = step(this.run, jump);
      onTick(this.#previous, this.run);
    }
  }

  /** Between the last two ticks, so that motion is even at any refresh rate. */
  get position(): Point {
    const [from, to] = [this.#previous, this.run];
    const share = to.hit ? 1 : this.#unspentMs / TICK_MS;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
