import { DIRECTIONS } from '../board.js';
import { type Game, type Phase, roundsOf, turnNumberOf } from '../game.js';
import { preparedTrees } from '../prices.js';
import * as F from './forest.js';
import { layoutOf, type Site } from './layout.js';

/** One player's turn, and all that is the same for every forest in it. */
export interface Ply {
  /** Counts from the first placing of a tree. */
  readonly index: number;
  /** How many plies come after it. */
  readonly left: number;
  readonly size: number;
  readonly layout: readonly Site[];
  readonly side: number;
  readonly phase: Phase;
  /** -1 while the players prepare. */
  readonly round: number;
  readonly rounds: number;
  /** Whether the sun shines when this ply is over. */
  readonly endsInSunshine: boolean;
}

/** The plies that are left of a running game, starting with the one in progress. */
export function pliesOf(game: Game): Ply[] {
  const { size } = game;
  const rounds = roundsOf(game);
  const opening = 2 * preparedTrees(size);
  const current = turnNumberOf(game);
  const total = opening + 2 * rounds;
  const plies = Array.from({ length: total }, (_, index): Ply => {
    const side = index % 2 === 0 ? F.RED : F.BLUE;
    const round = index < opening ? -1 : (index - opening) >> 1;
    const phase = index === current ? game.phase : round < 0 ? 'prepare' : 'activate';
    const endsInSunshine = side === F.BLUE && index >= opening - 1 && index < total - 1;
    return { index, left: total - 1 - index, size, layout: layoutOf(size), side, phase, round, rounds, endsInSunshine };
  });
  return plies.slice(current);
}

export function forestOf(game: Game, ply: Ply): F.Forest {
  const forest = F.emptyForest(ply.layout.length);
  for (const [side, player] of [[F.RED, game.players.red] as const, [F.BLUE, game.players.blue] as const]) {
    forest[side + F.ENERGY] = player.energy;
    forest[side + F.POINTS] = player.points;
    forest.splice(side + F.ACTIVE, player.active.length, ...player.active);
    forest.splice(side + F.PASSIVE, player.passive.length, ...player.passive);
    forest.splice(side + F.STOCK, player.passive.length, ...player.passive);
  }
  forest.splice(F.HARVESTS, game.harvests.length, ...game.harvests);
  for (const site of ply.layout) {
    const piece = game.pieces[site.name];
    if (piece) F.resize(forest, site, piece.owner === 'red' ? F.RED : F.BLUE, piece.size);
    if (game.used.includes(site.name)) F.markUsed(forest, site.cell, ply.index);
  }
  return forest;
}

/** Ends a ply in place: grown pieces return to the passive supply, and the sun may shine. */
export function closePly(forest: F.Forest, ply: Ply): void {
  const { side } = ply;
  for (let size = 0; size <= ply.size; size++) {
    forest[side + F.PASSIVE + size] = F.read(forest, side + F.STOCK + size);
    forest[side + F.RETURNING + size] = 0;
  }
  if (!ply.endsInSunshine) return;
  const sun = (ply.round + 1) % DIRECTIONS.length;
  F.add(forest, F.RED + F.ENERGY, F.read(forest, F.RED + F.INCOME + sun));
  F.add(forest, F.BLUE + F.ENERGY, F.read(forest, F.BLUE + F.INCOME + sun));
}
