// The search's own copy of a game: one flat list of integers, so that copying it is cheap, with shadows and incomes
// kept current as pieces change. Property tests hold it to the rules.
import { DIRECTIONS } from '../board.js';
import { MAX_SIZE } from '../game.js';
import { harvestPoints } from '../prices.js';
import type { Site } from './layout.js';

export type Forest = number[];

const SUNS = DIRECTIONS.length;
const SIZES = MAX_SIZE + 1;

// The fields of a side, as offsets from that side's start.
export const ENERGY = 0;
export const POINTS = 1;
/** How much the side's pieces stand in line with each other, and so will shade each other. */
export const CROWDING = 2;
/** By the sun's direction. */
export const INCOME = 3;
/** By size, like the rest. */
export const ACTIVE = INCOME + SUNS;
export const PASSIVE = ACTIVE + SIZES;
/** Pieces that go back to the passive supply once the turn is over, and so cannot be bought in it. */
export const RETURNING = PASSIVE + SIZES;
export const STANDING = RETURNING + SIZES;
/** The sum of the first-harvest points of the cells on which pieces of a size stand. */
export const WORTH = STANDING + SIZES;

/** A side is named by where its fields start. */
export const RED = 0;
export const BLUE = WORTH + SIZES;
export const HARVESTS = 2 * BLUE;
/** Differs between forests that came about by different steps. */
export const FINGERPRINT = HARVESTS + SIZES;
const CELLS = FINGERPRINT + 1;

/** The size of what stands on an empty cell. */
export const EMPTY = -1;

// A cell's bits, from the lowest: 3 for the size plus one, 1 for Blue, 3 for each sun to count the shadows that fall
// on it, and then the ply in which it was last used.
const SIZE_MASK = 0b111;
const BLUE_BIT = 0b1000;
const SHADOW_SHIFT = 4;
const USED_SHIFT = SHADOW_SHIFT + 3 * SUNS;

export function emptyForest(cells: number): Forest {
  return Array.from({ length: CELLS + cells }, () => 0);
}

export function read(forest: Forest, field: number): number {
  return forest[field] ?? 0;
}

export function add(forest: Forest, field: number, amount: number): void {
  // One -0 would make V8 store the whole list as floats, which is slower.
  forest[field] = (read(forest, field) + amount) | 0;
}

export function otherSide(side: number): number {
  return BLUE - side;
}

export function sizeAt(forest: Forest, cell: number): number {
  return (read(forest, CELLS + cell) & SIZE_MASK) - 1;
}

export function sideAt(forest: Forest, cell: number): number {
  return read(forest, CELLS + cell) & BLUE_BIT ? BLUE : RED;
}

export function isUsed(forest: Forest, cell: number, ply: number): boolean {
  return read(forest, CELLS + cell) >> USED_SHIFT === ply + 1;
}

export function markUsed(forest: Forest, cell: number, ply: number): void {
  forest[CELLS + cell] = (read(forest, CELLS + cell) & ((1 << USED_SHIFT) - 1)) | ((ply + 1) << USED_SHIFT);
}

function isLit(forest: Forest, cell: number, sun: number): boolean {
  return ((read(forest, CELLS + cell) >> (SHADOW_SHIFT + 3 * sun)) & 0b111) === 0;
}

/** Lays one more shadow on a cell, or with a `change` of -1 lifts one. */
function shade(forest: Forest, cell: number, sun: number, change: number): void {
  const wasLit = isLit(forest, cell, sun);
  add(forest, CELLS + cell, change << (SHADOW_SHIFT + 3 * sun));
  const size = sizeAt(forest, cell);
  if (size > 0 && wasLit !== isLit(forest, cell, sun)) add(forest, sideAt(forest, cell) + INCOME + sun, -change * size);
}

/** The crowding that a piece of this side has, or would have, on a site. Near neighbours count the most. */
export function crowdingAt(forest: Forest, site: Site, side: number): number {
  let crowding = 0;
  for (const { cell, nearness } of site.inLine) {
    if (sizeAt(forest, cell) !== EMPTY && sideAt(forest, cell) === side) crowding += nearness;
  }
  return crowding;
}

function count(forest: Forest, site: Site, side: number, size: number, change: number): void {
  if (size === EMPTY) {
    add(forest, side + CROWDING, -change * crowdingAt(forest, site, side));
    return;
  }
  add(forest, side + STANDING + size, change);
  add(forest, side + WORTH + size, change * harvestPoints(site.ring, 0));
}

/** Changes the size of what a side has on a site, from or to {@link EMPTY} too. */
export function resize(forest: Forest, site: Site, side: number, size: number): void {
  const { cell } = site;
  const former = sizeAt(forest, cell);
  count(forest, site, side, former, -1);
  count(forest, site, side, size, 1);
  const cleared = read(forest, CELLS + cell) & ~(SIZE_MASK | BLUE_BIT);
  forest[CELLS + cell] = cleared | (size + 1) | (side === BLUE ? BLUE_BIT : 0);

  const shorter = Math.max(0, Math.min(former, size));
  const taller = Math.max(former, size);
  if (taller === 0) return;
  const change = size > former ? 1 : -1;
  for (let sun = 0; sun < SUNS; sun++) {
    if (isLit(forest, cell, sun)) add(forest, side + INCOME + sun, change * (taller - shorter));
    for (let steps = shorter; steps < taller; steps++) {
      const behind = site.behind[sun]?.[steps];
      if (behind !== undefined) shade(forest, behind, sun, change);
    }
  }
}
