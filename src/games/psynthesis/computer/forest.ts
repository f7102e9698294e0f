// The search's own copy of a game: one flat list of integers, so that copying it is cheap, with shadows and incomes
// kept current as pieces change. Property tests hold it to the rules.
import { DIRECTIONS } from '../board.js';
import { MAX_SIZE } from '../game.js';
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
/** The same, if every piece on the board were one size taller. */
export const GROWN_INCOME = INCOME + SUNS;
/** By the sun's direction: the sizes, each plus one, of the pieces on the edge that faces it, which nothing can shade. */
export const SHELTERED = GROWN_INCOME + SUNS;
/** By size, like the rest. */
export const ACTIVE = SHELTERED + SUNS;
/** What can still be bought in this turn. */
export const PASSIVE = ACTIVE + SIZES;
/** Pieces that go back to the passive supply once the turn is over. */
export const RETURNING = PASSIVE + SIZES;
/** The passive supply as it will be then. */
export const STOCK = RETURNING + SIZES;
export const STANDING = STOCK + SIZES;
/** The sum of the richness of the cells on which pieces of a size stand. */
export const RICHNESS = STANDING + SIZES;

/** A side is named by where its fields start. */
export const RED = 0;
export const BLUE = RICHNESS + SIZES;
export const HARVESTS = 2 * BLUE;
/** Like `CROWDING`, between the two sides. */
export const CONTACT = HARVESTS + SIZES;
export const ALWAYS_ZERO = CONTACT + 1;
/** Differs between forests that came about by different steps. */
export const FINGERPRINT = ALWAYS_ZERO + 1;
const CELLS = FINGERPRINT + 1;

/** The size of what stands on an empty cell. */
export const EMPTY = -1;

// A cell has two numbers. Each starts with 3 bits for each sun, which count the shadows on it: as they are, and as
// they would be with every piece one size taller. The first goes on with 3 bits for the size plus one, 1 for Blue, and
// the ply in which the cell was last used. The second goes on with 7 bits each for Red's and Blue's crowding there.
const SIZE_SHIFT = 3 * SUNS;
const BLUE_BIT = 1 << (SIZE_SHIFT + 3);
const USED_SHIFT = SIZE_SHIFT + 4;
const crowdingShift = (side: number): number => (side === RED ? SIZE_SHIFT : SIZE_SHIFT + 7);

export function emptyForest(cells: number): Forest {
  return [...new Int32Array(CELLS + 2 * cells)];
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
  return ((read(forest, CELLS + 2 * cell) >> SIZE_SHIFT) & 0b111) - 1;
}

export function sideAt(forest: Forest, cell: number): number {
  return read(forest, CELLS + 2 * cell) & BLUE_BIT ? BLUE : RED;
}

export function isUsed(forest: Forest, cell: number, ply: number): boolean {
  return read(forest, CELLS + 2 * cell) >> USED_SHIFT === ply + 1;
}

export function markUsed(forest: Forest, cell: number, ply: number): void {
  forest[CELLS + 2 * cell] = (read(forest, CELLS + 2 * cell) & ((1 << USED_SHIFT) - 1)) | ((ply + 1) << USED_SHIFT);
}

/** How much a side's pieces stand in line with a cell. Near ones count the most. */
export function crowdingAt(forest: Forest, cell: number, side: number): number {
  return (read(forest, CELLS + 2 * cell + 1) >> crowdingShift(side)) & 0x7f;
}

/** Counts a piece that comes to a site, or with a `change` of -1 one that leaves it. */
function crowd(forest: Forest, site: Site, side: number, change: number): void {
  add(forest, side + CROWDING, change * crowdingAt(forest, site.cell, side));
  add(forest, CONTACT, change * crowdingAt(forest, site.cell, otherSide(side)));
  const shift = crowdingShift(side);
  for (const { cell, nearness } of site.inLine) add(forest, CELLS + 2 * cell + 1, (change * nearness) << shift);
}

function heightOf(size: number, growth: number, tallest: number): number {
  return size === EMPTY ? 0 : Math.min(tallest, size + growth);
}

/** Brings shadows and incomes up to date with a piece's new size: as they are, or with a `growth` of 1 as they would be. */
function reshade(forest: Forest, site: Site, side: number, former: number, size: number, growth: number): void {
  const from = heightOf(former, growth, site.tallest);
  const to = heightOf(size, growth, site.tallest);
  if (from === to) return;
  const income = INCOME + growth * SUNS;
  const shadows = read(forest, CELLS + 2 * site.cell + growth);
  for (let sun = 0; sun < SUNS; sun++) {
    if (((shadows >> (3 * sun)) & 0b111) === 0) add(forest, side + income + sun, to - from);
  }
  const change = to > from ? 1 : -1;
  const end = SUNS * Math.max(from, to);
  for (let index = SUNS * Math.min(from, to); index < end; index++) {
    const cell = site.behind[index] ?? -1;
    if (cell < 0) continue;
    const sun = index % SUNS;
    const field = CELLS + 2 * cell + growth;
    const before = (read(forest, field) >> (3 * sun)) & 0b111;
    add(forest, field, change << (3 * sun));
    if (before !== 0 && before + change !== 0) continue;
    const height = heightOf(sizeAt(forest, cell), growth, site.tallest);
    if (height > 0) add(forest, sideAt(forest, cell) + income + sun, -change * height);
  }
}

function count(forest: Forest, site: Site, side: number, size: number, change: number): void {
  if (size === EMPTY) {
    crowd(forest, site, side, -change);
    return;
  }
  add(forest, side + STANDING + size, change);
  add(forest, side + RICHNESS + size, change * site.richness);
  for (const sun of site.faces) add(forest, side + SHELTERED + sun, change * (size + 1));
}

/** Changes the size of what a side has on a site, from or to {@link EMPTY} too. */
export function resize(forest: Forest, site: Site, side: number, size: number): void {
  const field = CELLS + 2 * site.cell;
  const former = sizeAt(forest, site.cell);
  count(forest, site, side, former, -1);
  count(forest, site, side, size, 1);
  const cleared = read(forest, field) & ~((0b111 << SIZE_SHIFT) | BLUE_BIT);
  forest[field] = cleared | ((size + 1) << SIZE_SHIFT) | (side === BLUE ? BLUE_BIT : 0);
  reshade(forest, site, side, former, size, 0);
  reshade(forest, site, side, former, size, 1);
}
