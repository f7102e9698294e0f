// What a turn does better than another from the same position.
import { type Action, harvestValueAt, pointsOf, targetOf } from '../action.js';
import { type Cell, sunsFacing } from '../board.js';
import { type Game, opponentOf } from '../game.js';
import { legalActions } from '../legality.js';
import { comingSuns, earningsOf, totalOf, turnsAfter } from './forecast.js';
import type { PlayedTurn } from './history.js';
import { heaviest, type Reason, type Weighed } from './reason.js';

/** Further ahead than this, the board will have changed too much. */
const ROUNDS_AHEAD = 3;

/** The actions on the board that one turn has, and the other has not. */
export function onlyIn(turn: PlayedTurn, other: PlayedTurn | undefined): { action: Action; cell: Cell }[] {
  const shared = other?.actions.map(targetOf) ?? [];
  return turn.actions.flatMap((action) => {
    const cell = targetOf(action);
    return cell === undefined || shared.includes(cell) ? [] : { action, cell };
  });
}

/** The energy that a turn leaves unspent, before any sunshine. */
export function energyKept({ before, after }: PlayedTurn): number {
  const hasShone = after.round > before.round && after.result === null;
  const income = hasShone ? totalOf(earningsOf(after, before.turn, comingSuns(before, 1))) : 0;
  return before.phase === 'prepare' ? 0 : after.players[before.turn].energy - income;
}

/** How many more turns a piece needs: one for each size, and one for the harvest. */
export function turnsToHarvest({ after }: PlayedTurn, cell: Cell): number {
  return after.size + 1 - (after.pieces[cell]?.size ?? 0);
}

/** How much it matters that a turn grew this piece. Near the end, the harvest itself hangs on it. */
function urgencyOf(turn: PlayedTurn, cell: Cell): number {
  const [turns, left] = [turnsToHarvest(turn, cell), turnsAfter(turn.before)];
  if (!turn.after.pieces[cell] || turns > left) return 0;
  if (left <= ROUNDS_AHEAD) return harvestValueAt(turn.before, cell) / turns;
  return turns === left ? 8 / turns : 1.5 + 2 / turns;
}

function meritsOfActions(better: PlayedTurn, other: PlayedTurn | undefined): Weighed[] {
  const { before: game } = better;
  const instead = other ? onlyIn(other, better) : [];
  const bestInstead = (kind: Action['kind'], measure: (cell: Cell) => number): number =>
    Math.max(0, ...instead.filter(({ action }) => action.kind === kind).map(({ cell }) => measure(cell)));
  const harvestedInstead = Math.max(0, ...instead.map(({ action }) => pointsOf(game, action) ?? 0));
  return onlyIn(better, other).flatMap(({ action, cell }): Weighed | [] => {
    if (action.kind === 'prepare') {
      const sunsOn = (at: Cell): number => sunsFacing(game.size, at).length;
      const suns = sunsOn(cell);
      return { kind: 'sheltered', cell, suns, weight: 3 * (suns - bestInstead('prepare', sunsOn)) };
    }
    const points = pointsOf(game, action);
    if (points !== undefined) return { kind: 'harvests', cell, points, weight: points - harvestedInstead };
    const turns = turnsToHarvest(better, cell);
    if (turns > turnsAfter(game)) return [];
    if (action.kind === 'plant') {
      const gain = harvestValueAt(game, cell) - bestInstead('plant', (at) => harvestValueAt(game, at));
      return { kind: 'sows', cell, points: harvestValueAt(game, cell), weight: Math.min(3.5, gain) };
    }
    // What the other turn does as well, with another piece, explains nothing.
    const weight = urgencyOf(better, cell) - bestInstead('grow', (at) => (other ? urgencyOf(other, at) : 0));
    return turns === turnsAfter(game) ? { kind: 'lastChance', cell, weight } : { kind: 'ripens', cell, turns, weight };
  });
}

function meritsInSunshine({ before, after }: PlayedTurn, otherwise: Game): Weighed[] {
  const suns = comingSuns(before, ROUNDS_AHEAD);
  const rival = opponentOf(before.turn);
  const gained = totalOf(earningsOf(after, before.turn, suns)) - totalOf(earningsOf(otherwise, before.turn, suns));
  const [left, had] = [earningsOf(after, rival, suns), earningsOf(otherwise, rival, suns)];
  const denied = totalOf(had) - totalOf(left);
  const losses = new Map(
    [...left].map(([cell, energy]) => [cell, (had.get(cell) ?? 0) - energy] as const).filter(([, loss]) => loss > 0),
  );
  const cells = [...losses.keys()].sort();
  return [
    { kind: 'earns', energy: gained, rounds: suns.length, weight: gained },
    { kind: 'shades', cells, energy: totalOf(losses), rounds: suns.length, weight: 1.2 * denied },
  ];
}

/** `saved` is the energy that the turn keeps beyond the other. The dearest growth that is planned is its purpose. */
function meritOfSaving({ before, after }: PlayedTurn, saved: number, planned: readonly Action[]): Weighed {
  const sizeAt = (cell: Cell): number => after.pieces[cell]?.size ?? 0;
  const [cell] = planned
    .flatMap((action) => (action.kind === 'grow' ? action.cell : []))
    .sort((a, b) => sizeAt(b) - sizeAt(a));
  if (cell === undefined) {
    return { kind: turnsAfter(before) > 0 ? 'savesForLater' : 'saves', energy: saved, weight: 0.5 * saved };
  }
  return { kind: 'savesFor', energy: saved, cell, isHarvest: sizeAt(cell) === before.size, weight: 0.8 * saved };
}

/** A turn that passes up a harvest is there for what the tree still earns, more than for the energy that it saves. */
function meritsOfWaiting({ before, after }: PlayedTurn, saved: number): Weighed[] {
  const suns = comingSuns(before, ROUNDS_AHEAD);
  const earnings = earningsOf(after, before.turn, suns);
  return legalActions(before).flatMap((action): Weighed | [] => {
    if (action.kind !== 'grow' || pointsOf(before, action) === undefined) return [];
    const energy = earnings.get(action.cell) ?? 0;
    if (energy === 0) return [];
    return { kind: 'leavesStanding', cell: action.cell, energy, rounds: suns.length, weight: saved + energy };
  });
}

/**
 * The best that can be said for a turn against another or, with none, against leaving the board as it is.
 * `planned` is what the computer would do in the turn after it.
 */
export function meritOf(
  better: PlayedTurn,
  other: PlayedTurn | undefined,
  planned: readonly Action[],
): Reason | undefined {
  const kept = energyKept(better);
  const isPass = !other && better.actions.length === 0;
  const saved = other ? kept - energyKept(other) : isPass ? kept : 0;
  return heaviest([
    ...meritsOfActions(better, other),
    ...meritsInSunshine(better, other?.after ?? better.before),
    meritOfSaving(better, saved, planned),
    ...(isPass ? meritsOfWaiting(better, saved) : []),
  ]);
}
