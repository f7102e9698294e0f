import { type Cell, ringOf } from './board.js';
import { type Game, PHASES } from './game.js';
import { activatePrice, growPrice, harvestPoints, PLANT_PRICE } from './prices.js';

/** Places a free tree of size 1 before the first round. */
export interface PrepareAction {
  /** The phase that it belongs to. */
  readonly kind: 'prepare';
  /** An empty cell of the outer ring. */
  readonly cell: Cell;
}

/** Moves one piece from the passive to the active supply. */
export interface ActivateAction {
  /** The phase that it belongs to. */
  readonly kind: 'activate';
  /** The piece's size, 0 for a seed. */
  readonly size: number;
}

/** A seed's flight. */
export interface Planting {
  /** One of the player's trees. */
  readonly from: Cell;
  /** An empty cell, as many steps away as the tree's size. */
  readonly to: Cell;
}

/** Plants one active seed. */
export interface PlantAction extends Planting {
  /** The phase that it belongs to. */
  readonly kind: 'plant';
}

/** Grows one piece, or harvests a full-grown tree. */
export interface GrowAction {
  /** The phase that it belongs to. */
  readonly kind: 'grow';
  /** Where the player's piece stands. */
  readonly cell: Cell;
}

/** The smallest step of play. A move is any number of actions of one kind. */
export type Action = PrepareAction | ActivateAction | PlantAction | GrowAction;

/** The cell that an action puts a piece on, or takes one from. */
export function targetOf(action: Action): Cell | undefined {
  if (action.kind === 'activate') return undefined;
  return action.kind === 'plant' ? action.to : action.cell;
}

/** Sorts actions into the order of their phases. */
export const byPhase = (a: Action, b: Action): number => PHASES.indexOf(a.kind) - PHASES.indexOf(b.kind);

/** The energy that an action costs the player on turn. */
export function priceOf(game: Game, action: Action): number {
  switch (action.kind) {
    case 'prepare':
      return 0;
    case 'activate':
      return activatePrice(game.size, action.size, game.players[game.turn].passive[action.size] ?? 0);
    case 'plant':
      return PLANT_PRICE;
    case 'grow':
      return growPrice(game.pieces[action.cell]?.size ?? 0);
  }
}

/** The points for the next harvest in a cell's ring. */
export function harvestValueAt(game: Game, cell: Cell): number {
  const ring = ringOf(game.size, cell);
  return harvestPoints(ring, game.harvests[ring] ?? 0);
}

/** The points that an action scores, or `undefined` if it is no harvest. */
export function pointsOf(game: Game, action: Action): number | undefined {
  const isHarvest = action.kind === 'grow' && game.pieces[action.cell]?.size === game.size;
  return isHarvest ? harvestValueAt(game, action.cell) : undefined;
}
