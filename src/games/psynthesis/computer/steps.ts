// The search buys a piece at the moment that it needs one. That spares it the many ways to fill an active supply,
// and lets it take a turn's steps in any order: `actionsFor` sorts them back into the three phases.
import { type Action, byPhase } from '../action.js';
import { activatePrice, growPrice, harvestPoints, PLANT_PRICE, passiveLimit } from '../prices.js';
import * as F from './forest.js';
import type { Site } from './layout.js';
import type { Ply } from './ply.js';

export interface Step {
  /** `stock` only buys, to make room for a returning piece that would otherwise leave the game. */
  readonly kind: 'prepare' | 'plant' | 'grow' | 'stock';
  readonly site: Site;
  /** Where a seed comes from. For other steps, the site itself. */
  readonly source: Site;
  /** The size of the piece that is bought first, or `EMPTY`. */
  readonly buys: number;
}

/** How much richness one unit of crowding outweighs, times the board's size, when a seed's targets are ranked. */
const CROWDING_IN_RICHNESS = 2;
const MOST_SEEDS = 3;

function buyingPrice(forest: F.Forest, ply: Ply, size: number): number {
  const left = F.read(forest, ply.side + F.PASSIVE + size);
  return left > 0 && ply.phase === 'activate' ? activatePrice(ply.size, size, left) : Number.POSITIVE_INFINITY;
}

/** What to buy for a step that takes a piece of this size, or `undefined` if the step is too expensive. */
function purchaseFor(forest: F.Forest, ply: Ply, size: number, price: number): number | undefined {
  const spare = F.read(forest, ply.side + F.ENERGY) - price;
  if (spare < 0) return undefined;
  if (size > ply.size || F.read(forest, ply.side + F.ACTIVE + size) > 0) return F.EMPTY;
  return buyingPrice(forest, ply, size) <= spare ? size : undefined;
}

/**
 * Adds the most promising plantings from a tree: the two best of the rich cells that are out of line with the side's
 * other pieces, and the best of those that are in line with the rival's too.
 */
function addPlantings(steps: Step[], forest: F.Forest, ply: Ply, source: Site, buys: number): void {
  let best: Site | undefined;
  let second: Site | undefined;
  let hostile: Site | undefined;
  let hostileFlaw = Infinity;
  let bestFlaw = Infinity;
  let secondFlaw = Infinity;
  for (const cell of source.around[F.sizeAt(forest, source.cell)] ?? []) {
    const site = ply.layout[cell];
    if (!site || F.sizeAt(forest, cell) !== F.EMPTY || F.isUsed(forest, cell, ply.index)) continue;
    const flaw = F.crowdingAt(forest, cell, ply.side) * CROWDING_IN_RICHNESS - site.richness * ply.size;
    const harm = F.crowdingAt(forest, cell, F.otherSide(ply.side)) * CROWDING_IN_RICHNESS;
    if (flaw - harm < hostileFlaw) {
      hostile = site;
      hostileFlaw = flaw - harm;
    }
    if (flaw < bestFlaw) {
      second = best;
      secondFlaw = bestFlaw;
      best = site;
      bestFlaw = flaw;
    } else if (flaw < secondFlaw) {
      second = site;
      secondFlaw = flaw;
    }
  }
  if (best) steps.push({ kind: 'plant', site: best, source, buys });
  if (second) steps.push({ kind: 'plant', site: second, source, buys });
  if (hostile && hostile !== best && hostile !== second) steps.push({ kind: 'plant', site: hostile, source, buys });
}

function wouldOverflow(forest: F.Forest, { side, size: boardSize }: Ply, size: number): boolean {
  return (
    F.read(forest, side + F.PASSIVE + size) + F.read(forest, side + F.RETURNING + size) > passiveLimit(boardSize, size)
  );
}

function seedPurchase(forest: F.Forest, ply: Ply): number | undefined {
  const isWorthwhile =
    ply.round < ply.rounds - 1 - Math.min(2, ply.size) && F.read(forest, ply.side + F.STANDING) < MOST_SEEDS;
  return isWorthwhile && ply.phase !== 'grow' ? purchaseFor(forest, ply, 0, PLANT_PRICE) : undefined;
}

/** The steps that are worth trying. All are legal. */
export function stepsFrom(forest: F.Forest, ply: Ply): Step[] {
  if (ply.phase === 'prepare') {
    const free = ply.layout.filter((site) => site.ring === ply.size && F.sizeAt(forest, site.cell) === F.EMPTY);
    return free.map((site) => ({ kind: 'prepare', site, source: site, buys: F.EMPTY }));
  }
  const steps: Step[] = [];
  const energy = F.read(forest, ply.side + F.ENERGY);
  if (energy === 0) return steps;
  const seed = seedPurchase(forest, ply);
  for (const source of ply.layout) {
    const size = F.sizeAt(forest, source.cell);
    if (size === F.EMPTY || F.sideAt(forest, source.cell) !== ply.side) continue;
    if (F.isUsed(forest, source.cell, ply.index)) {
      const isStocked =
        size > 1 && wouldOverflow(forest, ply, size - 1) && buyingPrice(forest, ply, size - 1) <= energy;
      if (isStocked) steps.push({ kind: 'stock', site: source, source, buys: size - 1 });
      continue;
    }
    const buys = purchaseFor(forest, ply, size + 1, growPrice(size));
    if (buys !== undefined) steps.push({ kind: 'grow', site: source, source, buys });
    if (size === 0 || seed === undefined) continue;
    addPlantings(steps, forest, ply, source, seed);
  }
  return steps;
}

function restock(forest: F.Forest, { side, size: boardSize }: Ply, size: number): void {
  const stock = F.read(forest, side + F.PASSIVE + size) + F.read(forest, side + F.RETURNING + size);
  forest[side + F.STOCK + size] = Math.min(stock, passiveLimit(boardSize, size));
}

function buy(forest: F.Forest, ply: Ply, size: number): void {
  F.add(forest, ply.side + F.ENERGY, -buyingPrice(forest, ply, size));
  F.add(forest, ply.side + F.PASSIVE + size, -1);
  F.add(forest, ply.side + F.ACTIVE + size, 1);
  restock(forest, ply, size);
}

function place(forest: F.Forest, ply: Ply, site: Site, size: number): void {
  F.add(forest, ply.side + F.ACTIVE + size, -1);
  F.resize(forest, site, ply.side, size);
}

function grow(forest: F.Forest, ply: Ply, site: Site): void {
  const size = F.sizeAt(forest, site.cell);
  F.add(forest, ply.side + F.ENERGY, -growPrice(size));
  F.add(forest, ply.side + F.RETURNING + size, 1);
  restock(forest, ply, size);
  if (size < ply.size) {
    place(forest, ply, site, size + 1);
    return;
  }
  F.add(forest, ply.side + F.POINTS, harvestPoints(site.ring, F.read(forest, F.HARVESTS + site.ring)));
  F.add(forest, F.HARVESTS + site.ring, 1);
  F.resize(forest, site, ply.side, F.EMPTY);
}

/** The same for a set of steps in any order, and small enough to stay a fast integer. */
function fingerprintAfter(forest: F.Forest, ply: Ply, { kind, site, source }: Step): number {
  const mixed = Math.imul(((ply.index * 128 + site.cell) * 128 + source.cell) * 8 + kind.length, 0x9e3779b1);
  return F.read(forest, F.FINGERPRINT) ^ (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2);
}

/** A copy of the forest with the step taken. */
export function afterStep(before: F.Forest, ply: Ply, step: Step): F.Forest {
  const forest = before.slice();
  forest[F.FINGERPRINT] = fingerprintAfter(forest, ply, step);
  if (step.buys !== F.EMPTY) buy(forest, ply, step.buys);
  if (step.kind === 'prepare') place(forest, ply, step.site, 1);
  if (step.kind === 'grow') grow(forest, ply, step.site);
  if (step.kind === 'plant') {
    F.add(forest, ply.side + F.ENERGY, -PLANT_PRICE);
    place(forest, ply, step.site, 0);
  }
  F.markUsed(forest, step.source.cell, ply.index);
  F.markUsed(forest, step.site.cell, ply.index);
  return forest;
}

/** A turn's steps as the engine's actions, in the order of the phases. */
export function actionsFor(steps: readonly Step[]): Action[] {
  const actions = steps.flatMap(({ kind, site, source, buys }): Action[] => {
    const purchase: Action[] = buys === F.EMPTY ? [] : [{ kind: 'activate', size: buys }];
    if (kind === 'stock') return purchase;
    return [...purchase, kind === 'plant' ? { kind, from: source.name, to: site.name } : { kind, cell: site.name }];
  });
  return actions.sort(byPhase);
}
