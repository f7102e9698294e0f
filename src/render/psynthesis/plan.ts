// A plain turn for the coach to suggest. It knows the rules and how many turns are left, and nothing of shadows or the opponent.
import { byPhase } from '../../games/psynthesis/action.js';
import {
  type Action,
  type CellView,
  distance,
  type GameView,
  gameOf,
  type Match,
  pointsOf,
  viewOf,
} from '../../games/psynthesis/index.js';
import { type Offer, pricerOf, takeOffer } from '../../games/psynthesis/offers.js';
import { growPrice, PLANT_PRICE } from '../../games/psynthesis/prices.js';
import { isRefusal } from '../../games/refusal.js';

/** A planting or a growth that is worth making. */
export type Goal = Extract<Action, { kind: 'plant' | 'grow' }>;

export type PricedGoal = Offer & { readonly action: Goal };

export interface Plan {
  /** In the order of play. */
  readonly steps: readonly PricedGoal[];
  /** The most wanted goal that the energy does not reach. */
  readonly unaffordable?: PricedGoal;
}

export interface Suggestion {
  readonly offer: PricedGoal;
  /** After it, the coach would end the turn. */
  readonly isLast: boolean;
}

/** About how often a tree is out of shadow. */
const LIT_SHARE = 0.75;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const sizeOf = ({ piece }: CellView): number => piece?.size ?? 0;

/** Counting the one in progress. */
export const turnsLeft = ({ rounds, round }: GameView): number => rounds - round;

/** From here on, points matter more than income. */
const isLate = (view: GameView): boolean => turnsLeft(view) <= view.size;

/** A piece grows once a turn, and its harvest takes a turn more. */
function canRipen(view: GameView, size: number): boolean {
  return view.size - size < turnsLeft(view);
}

const growthOf = ({ name }: CellView): Goal => ({ kind: 'grow', cell: name });

/** The planting nearest the centre, unless a seed is waiting already. */
function plantingOf(view: GameView, own: readonly CellView[], trees: readonly CellView[]): Goal[] {
  if (own.some((cell) => sizeOf(cell) === 0) || !canRipen(view, -1)) return [];
  for (const to of view.cells.filter(({ piece }) => !piece).sort((a, b) => a.ring - b.ring)) {
    const from = trees.findLast((tree) => distance(tree.name, to.name) === sizeOf(tree));
    if (from) return [{ kind: 'plant', from: from.name, to: to.name }];
  }
  return [];
}

/** All that it costs to bring a piece to its harvest, at the usual prices. A seed yet to be planted has size -1. */
function costToHarvest(view: GameView, size: number): number {
  if (size === view.size) return growPrice(size);
  const activation = view.players[view.turn].active[size + 1] ? 0 : size + 2;
  return activation + (size < 0 ? PLANT_PRICE : growPrice(size)) + costToHarvest(view, size + 1);
}

/** Whether the sunshine that is left pays for one more harvest than the full-grown trees give. */
function canAffordAnother(view: GameView, sizes: readonly number[]): boolean {
  const income = LIT_SHARE * sum(sizes) * (turnsLeft(view) - 1);
  const ripe = sizes.filter((size) => size === view.size);
  const next = Math.max(-1, ...sizes.filter((size) => size < view.size));
  const cost = sum([...ripe, next].map((size) => costToHarvest(view, size)));
  return canRipen(view, next) && view.players[view.turn].energy + income >= cost;
}

/** Tall pieces first, as they are nearest to a harvest. */
function goalsOf(view: GameView): Goal[] {
  const own = view.cells.filter(({ piece }) => piece?.owner === view.turn).sort((a, b) => sizeOf(b) - sizeOf(a));
  const unused = own.filter(({ used }) => !used);
  const ripe = unused.filter((cell) => sizeOf(cell) === view.size).map(growthOf);
  const growths = unused.filter((cell) => sizeOf(cell) < view.size && canRipen(view, sizeOf(cell))).map(growthOf);
  const sizes = own.map(sizeOf);
  if (isLate(view) || (ripe.length > 0 && !canAffordAnother(view, sizes))) return [...ripe, ...growths];
  // Whoever harvests too soon never has the energy to grow others.
  const canSpareTree = sum(sizes) >= 3 * view.size;
  return [...growths, ...plantingOf(view, own, unused), ...ripe.slice(0, canSpareTree ? 1 : 0)];
}

function canTake(match: Match, [first, ...rest]: readonly PricedGoal[]): boolean {
  if (!first) return true;
  const next = takeOffer(match, first.action);
  return !isRefusal(next) && canTake(next, rest);
}

/** For the rest of the turn in progress, after Prepare. */
export function planFor(match: Match, view: GameView = viewOf(gameOf(match))): Plan {
  const offerOf = pricerOf(match);
  let plan: Plan = { steps: [] };
  for (const action of goalsOf(view)) {
    const offer = offerOf(action);
    if (!offer) continue;
    const goal = { ...offer, action };
    if (goal.price > view.players[view.turn].energy) {
      plan = { ...plan, unaffordable: plan.unaffordable ?? goal };
      // Early on, small growths pay for themselves. Later they only put off a harvest.
      if (turnsLeft(view) <= 2 * view.size || pointsOf(view, action) !== undefined) break;
      continue;
    }
    const steps = [...plan.steps, goal].sort((a, b) => byPhase(a.action, b.action));
    if (canTake(match, steps)) plan = { ...plan, steps };
  }
  return plan;
}

/** What the coach suggests next, after Prepare. With nothing, it suggests ending the turn. */
export function suggestionFor(match: Match, view?: GameView): Suggestion | undefined {
  const [offer, another] = planFor(match, view).steps;
  if (!offer) return undefined;
  const next = takeOffer(match, offer.action);
  return { offer, isLast: !another && !isRefusal(next) && planFor(next).steps.length === 0 };
}
