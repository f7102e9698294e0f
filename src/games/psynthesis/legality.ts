import { quote, type Refusal, refuse } from '../refusal.js';
import { type Action, type Planting, priceOf } from './action.js';
import { type Cell, cellsOf, distance, ringOf } from './board.js';
import { type Game, PHASES, type Phase, pieceName } from './game.js';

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
  if (game.phase === 'prepare') return refuse('wrong-phase', 'First place a starting tree on the outer ring.');
  if (kind === 'prepare') return refuse('wrong-phase', 'The starting trees are placed. New ones grow from seeds.');
  if (PHASES.indexOf(kind) > PHASES.indexOf(game.phase)) return undefined;
  return refuse('wrong-phase', `A turn goes activate, plant, grow. It is too late to ${kind} in this one.`);
}

function boardFault(game: Game, cell: Cell): Fault {
  if (!cellsOf(game.size).includes(cell)) return refuse('off-board', `${quote(cell)} is not a cell of this board.`);
  return undefined;
}

function vacancyFault(game: Game, cell: Cell): Fault {
  return game.pieces[cell] && refuse('occupied', `${cell} is taken. Choose an empty cell.`);
}

function ownPieceFault(game: Game, cell: Cell): Fault {
  const piece = game.pieces[cell];
  if (!piece) return refuse('not-your-piece', `${cell} is empty. Choose one of your own pieces.`);
  if (piece.owner !== game.turn) return refuse('not-your-piece', `${cell} is your opponent's. Choose one of your own.`);
  if (game.used.includes(cell)) return refuse('cell-used', `${cell} was used in this turn. A cell acts once a turn.`);
  return undefined;
}

function activeFault(game: Game, size: number): Fault {
  if (game.players[game.turn].active[size]) return undefined;
  return refuse('no-active-piece', `You have no active ${pieceName(size)}. Activate one at the start of a turn.`);
}

function outerRingFault(game: Game, cell: Cell): Fault {
  if (ringOf(game.size, cell) === game.size) return undefined;
  return refuse('not-outer-ring', `${cell} is not on the outer ring, where starting trees stand.`);
}

function passiveFault(game: Game, size: number): Fault {
  const left = game.players[game.turn].passive[size];
  if (left === undefined) return refuse('no-such-size', `Pieces have sizes from 0 (a seed) to ${game.size} here.`);
  if (left > 0) return undefined;
  return refuse('no-passive-piece', `No ${pieceName(size)} is left to activate. One returns when it leaves the board.`);
}

/** Checks a batch before it is spelt out piece by piece. */
export function countsFault(game: Game, counts: readonly number[]): Fault {
  if (counts.length > game.size + 1) return passiveFault(game, counts.length - 1);
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) {
    return refuse('bad-count', 'A count of pieces is a whole number, 0 or more.');
  }
  const { passive } = game.players[game.turn];
  const short = counts.findIndex((count, size) => count > (passive[size] ?? 0));
  if (short < 0) return undefined;
  const tooFew = `Your passive supply holds only ${passive[short]} of size ${short}, not ${counts[short]}.`;
  return passiveFault(game, short) ?? refuse('no-passive-piece', tooFew);
}

function flightFault(game: Game, { from, to }: Planting): Fault {
  const reach = game.pieces[from]?.size ?? 0;
  if (reach === 0) return refuse('wrong-distance', `${from} is only a seed. Seeds come from trees.`);
  const steps = distance(from, to);
  if (steps === reach) return undefined;
  const rule = `The ${pieceName(reach)} on ${from} plants at a distance of exactly ${reach}`;
  return refuse('wrong-distance', `${rule}, and ${to} is ${steps} away.`);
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

function deed(game: Game, action: Action): string {
  if (action.kind === 'activate') return `Activating a ${pieceName(action.size)}`;
  if (action.kind === 'plant') return `Planting on ${action.to}`;
  return `${game.pieces[action.cell]?.size === game.size ? 'Harvesting' : 'Growing'} ${action.cell}`;
}

function energyFault(game: Game, action: Action): Fault {
  const price = priceOf(game, action);
  const { energy } = game.players[game.turn];
  if (price <= energy) return undefined;
  return refuse('not-enough-energy', `${deed(game, action)} costs ${price} energy, and you have ${energy} left.`);
}

export function actionFault(game: Game, action: Action): Fault {
  return phaseFault(game, action.kind) ?? ruleFault(game, action) ?? energyFault(game, action);
}

function candidateActions(game: Game): Action[] {
  const cells = cellsOf(game.size);
  if (game.phase === 'prepare') return cells.map((cell) => ({ kind: 'prepare', cell }));
  const own = cells.filter((cell) => game.pieces[cell]?.owner === game.turn);
  const plantingsFrom = (from: Cell): Action[] =>
    cells.filter((to) => distance(from, to) === game.pieces[from]?.size).map((to) => ({ kind: 'plant', from, to }));
  return [
    ...game.players[game.turn].passive.map((_, size): Action => ({ kind: 'activate', size })),
    ...own.flatMap(plantingsFrom),
    ...own.map((cell): Action => ({ kind: 'grow', cell })),
  ];
}

/** Every action that the player on turn can take now, those of later phases included. None once the game is over. */
export function legalActions(game: Game): Action[] {
  return game.result === null ? candidateActions(game).filter((action) => !actionFault(game, action)) : [];
}
