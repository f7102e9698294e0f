import { type Cell, ringOf } from './board.js';
import type { Game } from './game.js';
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

/** The points that an action scores, or `undefined` if it is no harvest. */
export function pointsOf(game: Game, action: Action): number | undefined {
  if (action.kind !== 'grow' || game.pieces[action.cell]?.size !== game.size) return undefined;
  const ring = ringOf(game.size, action.cell);
  return harvestPoints(ring, game.harvests[ring] ?? 0);
}
