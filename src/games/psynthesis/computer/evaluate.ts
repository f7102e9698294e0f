// Guesses a forest's final margin. A side is worth its points, the harvests that it can still pay for, and its
// economy (energy, sunshine to come, young trees), which counts for less and less as the end nears.
import { DIRECTIONS } from '../board.js';
import { growPrice, harvestPoints, passiveLimit } from '../prices.js';
import * as F from './forest.js';
import type { Ply } from './ply.js';
import type { Weights } from './weights.js';

const SUNS = DIRECTIONS.length;
/** Energy breaks a tie, so it is never quite worthless. */
const TIE_BREAK = 0.01;

/** What things are worth to one side at the end of a ply. */
interface Outlook {
  readonly side: number;
  readonly turnsLeft: number;
  /** 1 while there is plenty of time, falling to 0 at the end. */
  readonly youth: number;
  /** Points for a unit of the economy. */
  readonly rate: number;
  /** Points for a unit of energy that a harvest has yet to be paid with. */
  readonly costRate: number;
  /** By direction: what a unit of income from there is worth, and how often it is expected. */
  readonly sunWorth: readonly number[];
  readonly sunCount: readonly number[];
}

/** Scores forests at the end of one ply, for the side that plays it. */
export interface Judge {
  readonly ply: Ply;
  readonly weights: Weights;
  readonly own: Outlook;
  readonly rival: Outlook;
}

/** A typical harvest's points for each unit of energy that it takes from seed to harvest. */
function yieldOf(size: number): number {
  return harvestPoints(Math.ceil(size / 2), 2) / (size * size + 3 * size + 3);
}

/** By direction: the sunshines to come from there, each weighed by how many rounds lie before it. */
function sunshines(ply: Ply, weigh: (wait: number) => number): number[] {
  const sums = DIRECTIONS.map(() => 0);
  for (let round = ply.round + 1; round < ply.rounds; round++) {
    sums[round % SUNS] = (sums[round % SUNS] ?? 0) + weigh(round - ply.round - 1);
  }
  return sums;
}

function outlookOf(ply: Ply, side: number, weights: Weights): Outlook {
  const isStillToMove = ply.round >= 0 && ply.side === F.RED && side === F.BLUE;
  const turnsLeft = ply.rounds - ply.round - (isStillToMove ? 0 : 1);
  const youth = Math.min(1, turnsLeft / weights.endgameTurns) ** weights.endgameCurve;
  return {
    side,
    turnsLeft,
    youth,
    rate: TIE_BREAK + yieldOf(ply.size) * weights.economy * youth,
    costRate: yieldOf(ply.size) * (weights.costLate + (weights.costEarly - weights.costLate) * youth),
    sunWorth: sunshines(ply, (wait) => (wait === 0 ? weights.nextSun : weights.laterSun * weights.sunDecay ** wait)),
    sunCount: sunshines(ply, (wait) => weights.fundingDecay ** wait),
  };
}

export function judgeOf(ply: Ply, weights: Weights): Judge {
  return {
    ply,
    weights,
    own: outlookOf(ply, ply.side, weights),
    rival: outlookOf(ply, F.otherSide(ply.side), weights),
  };
}

function incomeTimes(forest: F.Forest, side: number, factors: readonly number[]): number {
  let sum = 0;
  for (let sun = 0; sun < SUNS; sun++) sum += F.read(forest, side + F.INCOME + sun) * (factors[sun] ?? 0);
  return sum;
}

/** The energy that it takes to harvest a piece of this size, when `ahead` taller ones get the active pieces first. */
function costToHarvest(forest: F.Forest, side: number, boardSize: number, size: number, ahead: number): number {
  let cost = growPrice(boardSize);
  for (let next = size + 1; next <= boardSize; next++) {
    cost += growPrice(next - 1) + (F.read(forest, side + F.ACTIVE + next) > ahead ? 0 : next + 1);
  }
  return cost;
}

/** The profit of the coming harvests, tallest tree first, as far as time and energy reach. */
function harvestsWorth(forest: F.Forest, { ply, weights }: Judge, outlook: Outlook): number {
  const { side } = outlook;
  let funds = F.read(forest, side + F.ENERGY) + incomeTimes(forest, side, outlook.sunCount);
  let certainty = weights.harvest;
  let worth = 0;
  let ahead = 0;
  for (let size = ply.size; size >= 0 && ply.size - size < outlook.turnsLeft; size--) {
    const standing = F.read(forest, side + F.STANDING + size);
    for (let tree = 0; tree < standing && funds > 0; tree++) {
      const cost = costToHarvest(forest, side, ply.size, size, ahead);
      const profit = F.read(forest, side + F.WORTH + size) / standing - cost * outlook.costRate;
      worth += Math.max(0, profit) * certainty * Math.min(1, funds / cost);
      certainty *= weights.queueDecay;
      funds -= cost;
      if (size < ply.size) ahead++;
    }
  }
  return worth;
}

/** What a side's pieces are worth for the growth that they allow, in energy. */
function growthWorth(forest: F.Forest, { ply, weights }: Judge, side: number): number {
  const seeds = F.read(forest, side + F.STANDING);
  let worth = seeds * (weights.seed - weights.extraSeed * (seeds - 1));
  for (let size = 1; size <= ply.size; size++) {
    const standing = F.read(forest, side + F.STANDING + size);
    const active = F.read(forest, side + F.ACTIVE + size);
    const passive = F.read(forest, side + F.PASSIVE + size) + F.read(forest, side + F.RETURNING + size);
    const owned = standing + active + Math.min(passive, passiveLimit(ply.size, size));
    worth +=
      standing * (weights.tree + weights.height * size) +
      (active * weights.active + owned * weights.owned) * (size + 1);
  }
  return worth - (weights.crowding * F.read(forest, side + F.CROWDING)) / ply.size;
}

function sideWorth(forest: F.Forest, judge: Judge, outlook: Outlook): number {
  const { side } = outlook;
  const economy =
    F.read(forest, side + F.ENERGY) +
    incomeTimes(forest, side, outlook.sunWorth) +
    outlook.youth * growthWorth(forest, judge, side);
  return F.read(forest, side + F.POINTS) + outlook.rate * economy + harvestsWorth(forest, judge, outlook);
}

/** The mover's expected lead, if the ply ended now. */
export function evaluate(forest: F.Forest, judge: Judge): number {
  return sideWorth(forest, judge, judge.own) - judge.weights.rivalry * sideWorth(forest, judge, judge.rival);
}
