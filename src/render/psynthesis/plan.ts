// A plain turn for the coach to suggest. It knows the rules and the calendar, and nothing of shadows or the opponent.
import {
  type Action,
  actAll,
  type CellView,
  distance,
  type GameView,
  PHASES,
  priceOf,
} from '../../games/psynthesis/index.js';
import { isRefusal } from '../../games/refusal.js';

/** What can be done after Prepare. */
export type Step = Exclude<Action, { kind: 'prepare' }>;

/** A planting or a growth that is worth making. */
export interface Goal {
  readonly action: Extract<Action, { kind: 'plant' | 'grow' }>;
  /** The size of the active piece that it takes. A harvest takes none. */
  readonly needs?: number;
}

export interface Plan {
  /** In the order of play. */
  readonly actions: readonly Step[];
  /** What those actions achieve, most wanted first. */
  readonly goals: readonly Goal[];
  /** The most wanted goal that the energy does not reach, and its price with any activation. */
  readonly unaffordable?: Goal & { readonly price: number };
}

const sizeOf = ({ piece }: CellView): number => piece?.size ?? 0;

/** Counting the one in progress. */
export const turnsLeft = ({ rounds, round }: GameView): number => rounds - round;

/** From here on, points matter more than income. */
export const isLate = (view: GameView): boolean => turnsLeft(view) <= view.size;

/** A piece grows once a turn, and its harvest takes a turn more. */
function canRipen(view: GameView, size: number): boolean {
  return view.size - size < turnsLeft(view);
}

function growthOf(view: GameView, cell: CellView): Goal {
  const action = { kind: 'grow', cell: cell.name } as const;
  return sizeOf(cell) === view.size ? { action } : { action, needs: sizeOf(cell) + 1 };
}

/** The planting nearest the centre, unless a seed is waiting already. */
function plantingOf(view: GameView, own: readonly CellView[], trees: readonly CellView[]): Goal[] {
  if (own.some((cell) => sizeOf(cell) === 0) || !canRipen(view, -1)) return [];
  for (const to of view.cells.filter(({ piece }) => !piece).sort((a, b) => a.ring - b.ring)) {
    const from = trees.findLast((tree) => distance(tree.name, to.name) === sizeOf(tree));
    if (from) return [{ action: { kind: 'plant', from: from.name, to: to.name }, needs: 0 }];
  }
  return [];
}

/** Tall pieces first, as they are nearest to a harvest. */
function goalsOf(view: GameView): Goal[] {
  const own = view.cells.filter(({ piece }) => piece?.owner === view.turn).sort((a, b) => sizeOf(b) - sizeOf(a));
  const unused = own.filter(({ used }) => !used);
  const growths = unused.filter((cell) => canRipen(view, sizeOf(cell))).map((cell) => growthOf(view, cell));
  if (isLate(view)) return growths;
  // Whoever fells their earners too soon never has the energy to grow others.
  const canSpareTree = own.reduce((sum, cell) => sum + sizeOf(cell), 0) >= 3 * view.size;
  return [
    ...growths.filter(({ needs }) => needs !== undefined),
    ...plantingOf(view, own, unused),
    ...growths.filter(({ needs }) => needs === undefined).slice(0, canSpareTree ? 1 : 0),
  ];
}

/** With the activation that it needs, or `undefined` if no such piece is left. */
function fullPrice(view: GameView, { action, needs }: Goal): number | undefined {
  const { active, prices } = view.players[view.turn];
  const activation = needs === undefined || active[needs] ? 0 : prices[needs];
  return activation === undefined ? undefined : activation + priceOf(view, action);
}

/** The actions with those for one more goal among them, if that is legal. */
function including(view: GameView, actions: readonly Step[], { action, needs }: Goal): Step[] | undefined {
  const ways: Step[][] = needs === undefined ? [[action]] : [[action], [action, { kind: 'activate', size: needs }]];
  return ways
    .map((way) => [...actions, ...way].sort((a, b) => PHASES.indexOf(a.kind) - PHASES.indexOf(b.kind)))
    .find((turn) => !isRefusal(actAll(view, turn)));
}

/** For the rest of the turn in progress, after Prepare. */
export function planFor(view: GameView): Plan {
  let plan: Plan = { actions: [], goals: [] };
  for (const goal of goalsOf(view)) {
    const price = fullPrice(view, goal);
    if (price === undefined) continue;
    if (price > view.players[view.turn].energy) {
      plan = { ...plan, unaffordable: plan.unaffordable ?? { ...goal, price } };
      // Early on, small growths pay for themselves. Later they only put off a harvest.
      if (turnsLeft(view) <= 2 * view.size) break;
      continue;
    }
    const actions = including(view, plan.actions, goal);
    if (actions) plan = { ...plan, actions, goals: [...plan.goals, goal] };
  }
  return plan;
}
