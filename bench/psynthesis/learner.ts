// Fits the network's weights to examples, by gradient descent (Adam).
import * as N from '../../src/games/psynthesis/computer/network.js';
import type { Random } from '../../src/games/random.js';

/** What the network saw and said, and by how many points each output was too low. */
export interface Example {
  readonly pliesLeft: number;
  readonly seen: N.Activity;
  readonly ownError: number;
  readonly rivalError: number;
}

const at = (list: ArrayLike<number>, index: number): number => list[index] ?? 0;
/** The outputs are tens of points and the hidden units are about 1, so their weights take longer steps. */
const OUTPUT_STRIDE = 4;

export function randomWeights(inputs: number, random: Random): N.Weights {
  return Float64Array.from({ length: N.firstRowOf(N.ERAS, inputs) }, (_, index) => {
    if (index >= N.INPUT_WEIGHTS) return 0.1 * (random() - 0.5);
    return index % N.STAGE_LENGTH < N.OWN ? 0.5 : 0;
  });
}

export class Learner {
  readonly #weights: N.Weights;
  readonly #slopes: Float64Array;
  readonly #momenta: Float64Array;
  readonly #squares: Float64Array;
  /** By era and input. Inputs are learnt as if they had a mean of 0 and a like spread, which is much faster. */
  readonly #means: Float64Array;
  readonly #variances: Float64Array;
  readonly #blame = new Float64Array(N.UNITS);
  readonly #examples = new Int32Array(N.ERAS);
  #steps = 0;

  constructor(weights: N.Weights) {
    const rows = (weights.length - N.INPUT_WEIGHTS) / N.UNITS;
    this.#weights = weights;
    this.#slopes = new Float64Array(weights.length);
    this.#momenta = new Float64Array(weights.length);
    this.#squares = new Float64Array(weights.length);
    this.#means = new Float64Array(rows);
    this.#variances = new Float64Array(rows);
  }

  add({ pliesLeft, seen: { inputs, sums }, ownError, rivalError }: Example): void {
    const [stage, era] = [N.stageOf(pliesLeft), N.eraOf(pliesLeft)];
    const [weights, slopes, blame, means, variances] = [
      this.#weights,
      this.#slopes,
      this.#blame,
      this.#means,
      this.#variances,
    ];
    // The lead decides the game, so an error in it counts the most.
    const own = ownError - 0.6 * rivalError;
    const rival = rivalError - 0.6 * ownError;
    for (let unit = 0; unit <= N.UNITS; unit++) {
      const value = unit === N.UNITS ? 1 : Math.max(0, at(sums, unit));
      slopes[stage + N.OWN + unit] = at(slopes, stage + N.OWN + unit) + own * value;
      slopes[stage + N.RIVAL + unit] = at(slopes, stage + N.RIVAL + unit) + rival * value;
      if (unit === N.UNITS) break;
      blame[unit] =
        value > 0 ? own * at(weights, stage + N.OWN + unit) + rival * at(weights, stage + N.RIVAL + unit) : 0;
      slopes[stage + N.BIASES + unit] = at(slopes, stage + N.BIASES + unit) + at(blame, unit);
    }
    this.#examples[era] = Math.min(20_000, at(this.#examples, era) + 1);
    const share = 1 / at(this.#examples, era);
    for (let input = 0; input < inputs.length; input++) {
      const row = era * inputs.length + input;
      const offset = at(inputs, input) - at(means, row);
      means[row] = at(means, row) + share * offset;
      variances[row] = at(variances, row) + share * (offset * offset - at(variances, row));
      const first = N.INPUT_WEIGHTS + row * N.UNITS;
      for (let unit = 0; unit < N.UNITS; unit++)
        slopes[first + unit] = at(slopes, first + unit) + offset * at(blame, unit);
    }
  }

  /** Moves the weights towards the examples that were added since the last step. */
  step(rate: number): void {
    const [weights, slopes, momenta, squares] = [this.#weights, this.#slopes, this.#momenta, this.#squares];
    const share = 1 / Math.min(500, ++this.#steps);
    // By era and unit: how far the step moves the mean sum, which the biases then undo.
    const shifts = new Float64Array(N.ERAS * N.UNITS);
    const inputs = this.#means.length / N.ERAS;
    for (let index = 0; index < weights.length; index++) {
      const slope = at(slopes, index);
      // The tiny terms keep idle weights' figures from decaying into subnormal numbers, which are slow.
      momenta[index] = 0.8 * at(momenta, index) + 0.2 * slope + 1e-30;
      squares[index] = at(squares, index) + share * (slope * slope + 1e-30 - at(squares, index));
      const move = (rate * at(momenta, index)) / (Math.sqrt(at(squares, index)) + 1e-6);
      if (index < N.INPUT_WEIGHTS) {
        weights[index] = at(weights, index) + move * (index % N.STAGE_LENGTH < N.OWN ? 1 : OUTPUT_STRIDE);
        continue;
      }
      const row = ((index - N.INPUT_WEIGHTS) / N.UNITS) | 0;
      const shift = ((row / inputs) | 0) * N.UNITS + ((index - N.INPUT_WEIGHTS) % N.UNITS);
      const scaled = (0.5 * move) / Math.sqrt(at(this.#variances, row) + 0.5);
      weights[index] = at(weights, index) + scaled;
      shifts[shift] = at(shifts, shift) + scaled * at(this.#means, row);
    }
    slopes.fill(0);
    for (let pliesLeft = 0; pliesLeft < N.STAGES; pliesLeft++) {
      const [biases, first] = [N.stageOf(pliesLeft) + N.BIASES, N.eraOf(pliesLeft) * N.UNITS];
      for (let unit = 0; unit < N.UNITS; unit++)
        weights[biases + unit] = at(weights, biases + unit) - at(shifts, first + unit);
    }
  }
}
