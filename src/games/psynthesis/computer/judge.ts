import * as F from './forest.js';
import * as N from './network.js';
import type { Ply } from './ply.js';

/** Energy breaks a tie, so it is never quite worthless. */
const TIE_BREAK = 0.01;

/** Judges the forests that one ply may leave. It keeps its last verdict in its own fields, as it makes very many. */
export class Judge {
  readonly ply: Ply;
  /** How much the rival's points count against the mover's own. */
  rivalry = 1;
  /** How many forests it has judged. */
  work = 0;
  /** The points that the mover is expected to end with. */
  own = 0;
  /** The same for the other side. */
  rival = 0;
  readonly seen: N.Activity;
  readonly #known: N.Activity;
  readonly #weights: N.Weights;
  readonly #fields: Int32Array;
  readonly #stage: number;
  readonly #firstRow: number;

  constructor(ply: Ply, weights: N.Weights) {
    this.ply = ply;
    this.#weights = weights;
    this.#fields = N.fieldsOf(ply);
    this.seen = N.emptyActivity(this.#fields);
    this.#known = N.emptyActivity(this.#fields);
    this.#stage = N.stageOf(ply.left);
    this.#firstRow = N.firstRowOf(N.eraOf(ply.left), this.seen.inputs.length);
    this.forget();
  }

  /** The mover's expected lead, if the ply ended now. */
  score(forest: F.Forest): number {
    const { ply, seen } = this;
    this.work++;
    N.fillInputs(seen.inputs, forest, ply, this.#fields);
    N.updateSums(this.#weights, this.#firstRow, this.#known, seen);
    this.own = this.#prospect(forest, ply.side, N.OWN);
    this.rival = this.#prospect(forest, F.otherSide(ply.side), N.RIVAL);
    return this.own - this.rivalry * this.rival;
  }

  #prospect(forest: F.Forest, side: number, output: number): number {
    const held = F.read(forest, side + F.POINTS) + TIE_BREAK * F.read(forest, side + F.ENERGY);
    return held + N.outputOf(this.#weights, this.#stage + output, this.seen.sums);
  }

  /** Makes it quick to judge forests that are like the last one. */
  remember(): void {
    this.#known.inputs.set(this.seen.inputs);
    this.#known.sums.set(this.seen.sums);
  }

  /** Must be called when the weights have changed. */
  forget(): void {
    this.#known.inputs.fill(0);
    this.#known.sums.set(this.#weights.subarray(this.#stage + N.BIASES, this.#stage + N.BIASES + N.UNITS));
  }
}
