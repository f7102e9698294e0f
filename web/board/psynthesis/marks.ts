// What the board draws attention to.
import type { Planting } from '../../../src/games/psynthesis/action.js';
import type { Cell } from '../../../src/games/psynthesis/board.js';
import type { Color } from '../../../src/games/psynthesis/game.js';
import type { TurnReport } from '../../../src/games/psynthesis/match.js';
import { changedCells } from '../../../src/render/psynthesis/news.js';
import { plantableCells, reachOf, readyCells, startingCells } from './choices.js';
import type { Plan } from './plan.js';

export interface Selection {
  readonly cell: Cell;
  /** The tree that was touched before it, if that can plant there. */
  readonly source?: Cell | undefined;
}

export interface Marks {
  readonly selected: Cell | undefined;
  /** Where the chosen tree's seeds fly. */
  readonly reach: readonly Cell[];
  /** Where the viewer can plant, or place a starting tree. */
  readonly offered: readonly Cell[];
  /** The viewer's pieces that can grow or be harvested. */
  readonly ready: readonly Cell[];
  /** The seeds of the plan, and the one that is being chosen. */
  readonly flights: readonly Planting[];
  /** The cells that the last turns changed, and whose turns they were. */
  readonly changed: ReadonlyMap<Cell, Color>;
  /** The cells that the plan or the last turns harvested. */
  readonly harvested: readonly Cell[];
}

function offeredCells(plan: Plan, tree: Cell | undefined): Cell[] {
  if (plan.game.phase === 'prepare') return startingCells(plan.game);
  return tree ? plantableCells(plan, tree) : [];
}

export function marksOf(
  plan: Plan,
  selection: Selection | undefined,
  reports: readonly TurnReport[],
  isPlanning: boolean,
): Marks {
  const { game, offers } = plan;
  const tree = selection?.source ?? selection?.cell;
  const flights: Planting[] = offers.flatMap(({ action }) => (action.kind === 'plant' ? action : []));
  if (selection?.source) flights.push({ from: selection.source, to: selection.cell });
  return {
    selected: selection?.cell,
    reach: tree && game.phase !== 'prepare' ? reachOf(game, tree) : [],
    offered: isPlanning ? offeredCells(plan, tree) : [],
    ready: isPlanning && game.phase !== 'prepare' ? readyCells(plan) : [],
    flights,
    changed: new Map(reports.flatMap((report) => changedCells([report]).map((cell) => [cell, report.color] as const))),
    harvested: [...game.used, ...reports.flatMap(({ harvested }) => harvested)].filter((cell) => !game.pieces[cell]),
  };
}
