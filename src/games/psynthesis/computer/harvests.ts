// A rough plan of the harvests that a side can still pay for. A network is poor at such counting, so it is told.
import { DIRECTIONS } from '../board.js';
import { growPrice } from '../prices.js';
import * as F from './forest.js';
import type { Ply } from './ply.js';

const SUNS = DIRECTIONS.length;
/** A part of a harvest is counted in these. */
const PARTS = 4;
/** How many inputs `fillHarvests` writes. */
export const HARVEST_INPUTS = 3;

/** The energy that it takes to harvest a piece of this size, when `ahead` taller ones get the active pieces first. */
function costToHarvest(forest: F.Forest, side: number, boardSize: number, size: number, ahead: number): number {
  let cost = growPrice(boardSize);
  for (let next = size + 1; next <= boardSize; next++) {
    cost += growPrice(next - 1) + (F.read(forest, side + F.ACTIVE + next) > ahead ? 0 : next + 1);
  }
  return cost;
}

/**
 * Goes through a side's pieces, tallest first, as far as time and one revolution's energy reach. It writes how many
 * whole harvests that gives, how many with the part of the next that is paid for, and the richness of their cells.
 */
export function fillHarvests(inputs: Int32Array, start: number, forest: F.Forest, ply: Ply, side: number): void {
  const turns = side === ply.side ? ply.left >> 1 : (ply.left + 1) >> 1;
  const lastSun = Math.min(ply.rounds - 1, ply.round + SUNS);
  let funds = F.read(forest, side + F.ENERGY);
  for (let round = ply.round + 1; round <= lastSun; round++) funds += F.read(forest, side + F.INCOME + (round % SUNS));
  let whole = 0;
  let part = 0;
  let richness = 0;
  let ahead = 0;
  for (let size = ply.size; size >= 0 && ply.size - size < turns && funds > 0; size--) {
    const standing = F.read(forest, side + F.STANDING + size);
    const before = whole;
    // There are two full-grown pieces, and each takes two turns for a harvest.
    for (let tree = 0; tree < standing && funds > 0 && whole < 2 * ((turns + 1) >> 1); tree++) {
      const cost = costToHarvest(forest, side, ply.size, size, ahead);
      if (cost <= funds) whole++;
      else part = ((PARTS * funds) / cost) | 0;
      funds -= cost;
      if (size < ply.size) ahead++;
    }
    if (whole > before) richness += ((F.read(forest, side + F.RICHNESS + size) * (whole - before)) / standing) | 0;
  }
  inputs[start] = whole;
  inputs[start + 1] = PARTS * whole + part;
  inputs[start + 2] = richness;
}
