import { quote, type Refusal, refuse } from '../refusal.js';
import { type Action, type Planting, priceOf } from './action.js';
import { type Cell, cellsOf, distance, ringOf } from './board.js';
import { type Game, PHASES, type Phase } from './game.js';
import { PLANT_PRICE } from './prices.js';
import { words } from './words.js';

/** The names of the ways in which a move or an action can be illegal. */
export type Illegality =
  /** The move belongs to a phase that is over, or has not come. */
  | 'wrong-phase'
  /** Nobody may pass while preparing. */
  | 'must-prepare'
  | 'off-board'
  | 'not-outer-ring'
  | 'occupied'
  | 'not-your-piece'
  /** The cell has been a seed's source or target, or has grown, in this turn. */
  | 'cell-used'
  /** A seed flies exactly as far as its tree is tall, and a seed throws none. */
  | 'wrong-distance'
  | 'no-such-size'
  /** A count of pieces is negative, or not whole. */
  | 'bad-count'
  | 'no-passive-piece'
  | 'no-active-piece'
  | 'not-enough-energy';

type Fault = Refusal<Illegality> | undefined;

/** Why an action of this kind cannot be taken at this point of the turn. */
export function phaseFault(game: Game, kind: Phase): Fault {
  if (kind === game.phase) return undefined;
  if (game.phase === 'prepare') return refuse('wrong-phase', words.illegal.prepareFirst);
  if (kind === 'prepare') return refuse('wrong-phase', words.illegal.prepared);
  if (PHASES.indexOf(kind) > PHASES.indexOf(game.phase)) return undefined;
  return refuse('wrong-phase', words.illegal.tooLate, { phase: kind });
}

function boardFault(game: Game, cell: Cell): Fault {
  if (!cellsOf(game.size).includes(cell)) return refuse('off-board', words.illegal.offBoard, { cell: quote(cell) });
  return undefined;
}

function vacancyFault(game: Game, cell: Cell): Fault {
  return game.pieces[cell] && refuse('occupied', words.illegal.occupied, { cell });
}

function ownPieceFault(game: Game, cell: Cell): Fault {
  const piece = game.pieces[cell];
  if (!piece) return refuse('not-your-piece', words.illegal.empty, { cell });
  if (piece.owner !== game.turn) return refuse('not-your-piece', words.illegal.opponents, { cell });
  if (game.used.includes(cell)) return refuse('cell-used', words.illegal.used, { cell });
  return undefined;
}

function activeFault(game: Game, size: number): Fault {
  if (game.players[game.turn].active[size]) return undefined;
  return refuse('no-active-piece', words.illegal.noActive, { size });
}

function outerRingFault(game: Game, cell: Cell): Fault {
  if (ringOf(game.size, cell) === game.size) return undefined;
  return refuse('not-outer-ring', words.illegal.notOuterRing, { cell });
}

function passiveFault(game: Game, size: number): Fault {
  const left = game.players[game.turn].passive[size];
  if (left === undefined) return refuse('no-such-size', words.illegal.noSuchSize, { largest: game.size });
  if (left > 0) return undefined;
  return refuse('no-passive-piece', words.illegal.noPassive, { size });
}

/** Checks a batch before it is spelt out piece by piece. */
export function countsFault(game: Game, counts: readonly number[]): Fault {
  if (counts.length > game.size + 1) return passiveFault(game, counts.length - 1);
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) {
    return refuse('bad-count', words.illegal.badCount);
  }
  const { passive } = game.players[game.turn];
  const short = counts.findIndex((count, size) => count > (passive[size] ?? 0));
  if (short < 0) return undefined;
  const [left, count] = [passive[short] ?? 0, counts[short] ?? 0];
  return (
    passiveFault(game, short) ?? refuse('no-passive-piece', words.illegal.tooFewPassive, { left, size: short, count })
  );
}

function flightFault(game: Game, { from, to }: Planting): Fault {
  const reach = game.pieces[from]?.size ?? 0;
  if (reach === 0) return refuse('wrong-distance', words.illegal.onlySeed, { from });
  const steps = distance(from, to);
  if (steps === reach) return undefined;
  return refuse('wrong-distance', words.illegal.wrongDistance, { size: reach, from, to, steps });
}

function successorFault(game: Game, cell: Cell): Fault {
  const size = game.pieces[cell]?.size ?? 0;
  return size === game.size ? undefined : activeFault(game, size + 1);
}

function ruleFault(game: Game, action: Action): Fault {
  switch (action.kind) {
    case 'prepare':
      return boardFault(game, action.cell) ?? outerRingFault(game, action.cell) ?? vacancyFault(game, action.cell);
    case 'activate':
      return passiveFault(game, action.size);
    case 'plant':
      return (
        boardFault(game, action.from) ??
        boardFault(game, action.to) ??
        ownPieceFault(game, action.from) ??
        flightFault(game, action) ??
        vacancyFault(game, action.to) ??
        activeFault(game, 0)
      );
    case 'grow':
      return boardFault(game, action.cell) ?? ownPieceFault(game, action.cell) ?? successorFault(game, action.cell);
  }
}

function energyFault(game: Game, action: Action): Fault {
  const price = priceOf(game, action);
  const { energy } = game.players[game.turn];
  if (price <= energy) return undefined;
  const code = 'not-enough-energy';
  if (action.kind === 'activate')
    return refuse(code, words.illegal.cannotPayActivate, { size: action.size, price, energy });
  if (action.kind === 'plant') return refuse(code, words.illegal.cannotPayPlant, { cell: action.to, price, energy });
  const { cell } = action;
  return game.pieces[cell]?.size === game.size
    ? refuse(code, words.illegal.cannotPayHarvest, { cell, price, energy })
    : refuse(code, words.illegal.cannotPayGrow, { cell, price, energy });
}

export function actionFault(game: Game, action: Action): Fault {
  return phaseFault(game, action.kind) ?? ruleFault(game, action) ?? energyFault(game, action);
}

function candidateActions(game: Game): Action[] {
  const cells = cellsOf(game.size);
  if (game.phase === 'prepare') return cells.map((cell) => ({ kind: 'prepare', cell }));
  const own = cells.filter((cell) => game.pieces[cell]?.owner === game.turn);
  const { energy, active, passive } = game.players[game.turn];
  // Most candidates are plantings, and each that is left out here saves making a refusal.
  const canPlant = game.phase !== 'grow' && energy >= PLANT_PRICE && active[0];
  const targets = canPlant ? cells.filter((cell) => !game.pieces[cell]) : [];
  const plantingsFrom = (from: Cell): Action[] =>
    targets.filter((to) => distance(from, to) === game.pieces[from]?.size).map((to) => ({ kind: 'plant', from, to }));
  return [
    ...passive.map((_, size): Action => ({ kind: 'activate', size })),
    ...own.flatMap(plantingsFrom),
    ...own.map((cell): Action => ({ kind: 'grow', cell })),
  ];
}

/** Every action that the player on turn can take now, those of later phases included. None once the game is over. */
export function legalActions(game: Game): Action[] {
  return game.result === null ? candidateActions(game).filter((action) => !actionFault(game, action)) : [];
}
