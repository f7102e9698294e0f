// A small neural network guesses how many more points each side will score, from the forest that a ply leaves. It has
// one hidden layer. It has weights into that layer for each era of the game, and the rest for each stage.
import { DIRECTIONS } from '../board.js';
import * as F from './forest.js';
import { fillHarvests, HARVEST_INPUTS } from './harvests.js';
import type { Ply } from './ply.js';

const SUNS = DIRECTIONS.length;
/** The number of hidden units: a multiple of 4. */
export const UNITS = 32;
/** A stage is a number of plies that are left. Earlier plies share the last two, one for each colour. */
export const STAGES = 36;

// A stage's weights, as offsets from its start. Those of an output end with its constant.
export const BIASES = 0;
export const OWN = UNITS;
export const RIVAL = OWN + UNITS + 1;
export const STAGE_LENGTH = RIVAL + UNITS + 1;
/** The weights into the hidden layer change where this many plies are left. The stages between two are an era. */
const ERA_STARTS = [7, 13, 21];
export const ERAS = ERA_STARTS.length + 1;
/** The weights of every stage come first, and then for each era `UNITS` for each input. */
export const INPUT_WEIGHTS = STAGES * STAGE_LENGTH;
/** The inputs that are worked out. The others are fields of the forest. */
const DERIVED_INPUTS = 4 + 2 * HARVEST_INPUTS;

export type Weights = Float64Array;

/** What the network holds for one forest. */
export interface Activity {
  readonly inputs: Int32Array;
  /** Of the hidden units, before those below 0 are cut off. */
  readonly sums: Float64Array;
}

/** Where the weights of a stage start. */
export function stageOf(pliesLeft: number): number {
  return STAGE_LENGTH * Math.min(pliesLeft, STAGES - 2 + (pliesLeft % 2));
}

export function eraOf(pliesLeft: number): number {
  return ERA_STARTS.filter((start) => pliesLeft >= start).length;
}

/** Where the weights of an era start. */
export function firstRowOf(era: number, inputs: number): number {
  return INPUT_WEIGHTS + era * inputs * UNITS;
}

/** The fields that are inputs: the mover's and then the rival's, with incomes in the order of the coming suns. */
export function fieldsOf(ply: Ply): Int32Array {
  const first = ply.round + (ply.endsInSunshine ? 2 : 1);
  const bySun = (field: number): number[] =>
    DIRECTIONS.map((_, wait) => (first + wait < ply.rounds ? field + ((first + wait) % SUNS) : F.ALWAYS_ZERO));
  const bySize = (field: number): number[] => Array.from({ length: ply.size + 1 }, (_, size) => field + size);
  const ofSide = (side: number): number[] => [
    side + F.CROWDING,
    ...[F.INCOME, F.GROWN_INCOME, F.SHELTERED].flatMap((field) => bySun(side + field)),
    ...[F.ACTIVE, F.STOCK, F.STANDING, F.RICHNESS].flatMap((field) => bySize(side + field)),
  ];
  return Int32Array.from([...ofSide(ply.side), ...ofSide(F.otherSide(ply.side)), ...bySize(F.HARVESTS), F.CONTACT]);
}

/** A side's energy once the ply is over. */
function energyAfter(forest: F.Forest, ply: Ply, side: number): number {
  const income = ply.endsInSunshine ? F.read(forest, side + F.INCOME + ((ply.round + 1) % SUNS)) : 0;
  return F.read(forest, side + F.ENERGY) + income;
}

export function emptyActivity(fields: Int32Array): Activity {
  return { inputs: new Int32Array(DERIVED_INPUTS + fields.length), sums: new Float64Array(UNITS) };
}

/** More energy than this for each unit of the board's size is hardly ever held, so the network knows nothing of it. */
const MOST_ENERGY = 15;

export function fillInputs(inputs: Int32Array, forest: F.Forest, ply: Ply, fields: Int32Array): void {
  inputs[0] = Math.min(MOST_ENERGY * ply.size, energyAfter(forest, ply, ply.side));
  inputs[1] = Math.min(MOST_ENERGY * ply.size, energyAfter(forest, ply, F.otherSide(ply.side)));
  inputs[2] = Math.max(0, ply.left - STAGES + 2) >> 1;
  inputs[3] = ply.round < 0 && !ply.endsInSunshine ? 1 : 0;
  fillHarvests(inputs, 4, forest, ply, ply.side);
  fillHarvests(inputs, 4 + HARVEST_INPUTS, forest, ply, F.otherSide(ply.side));
  for (let index = 0; index < fields.length; index++)
    inputs[DERIVED_INPUTS + index] = F.read(forest, fields[index] ?? 0);
}

const changedRows = new Int32Array(128);
const changes = new Float64Array(128);

/**
 * Works out the sums for new inputs from those for `known` ones. A step changes few inputs, so
 * this is several times faster than starting anew. It is most of the computer's work, and so takes four units at once.
 */
export function updateSums(weights: Weights, firstRow: number, known: Activity, { inputs, sums }: Activity): void {
  const { inputs: knownInputs, sums: knownSums } = known;
  let count = 0;
  for (let index = 0; index < inputs.length; index++) {
    const change = (inputs[index] ?? 0) - (knownInputs[index] ?? 0);
    if (change === 0) continue;
    changedRows[count] = firstRow + index * UNITS;
    changes[count++] = change;
  }
  for (let unit = 0; unit < UNITS; unit += 4) {
    let a = knownSums[unit] ?? 0;
    let b = knownSums[unit + 1] ?? 0;
    let c = knownSums[unit + 2] ?? 0;
    let d = knownSums[unit + 3] ?? 0;
    for (let index = 0; index < count; index++) {
      const at = (changedRows[index] ?? 0) + unit;
      const change = changes[index] ?? 0;
      a += change * (weights[at] ?? 0);
      b += change * (weights[at + 1] ?? 0);
      c += change * (weights[at + 2] ?? 0);
      d += change * (weights[at + 3] ?? 0);
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
  }
}

/** The output whose weights start at `start`. */
export function outputOf(weights: Weights, start: number, sums: Float64Array): number {
  let output = weights[start + UNITS] ?? 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = sums[unit] ?? 0;
    // The sum if it is positive, and else 0, without a branch.
    output += 0.5 * (sum + Math.abs(sum)) * (weights[start + unit] ?? 0);
  }
  return output;
}
