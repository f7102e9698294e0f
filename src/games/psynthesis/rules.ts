import { isRefusal, type Refusal, refuse } from '../refusal.js';
import { type Action, type Planting, pointsOf, priceOf } from './action.js';
import { type Cell, ringOf } from './board.js';
import { adjusted, type Color, type Game, opponentOf, type Player, requireRunning, roundsOf } from './game.js';
import { actionFault, type Illegality } from './legality.js';
import { passiveLimit, preparedTrees } from './prices.js';
import { shine } from './sun.js';
import { words } from './words.js';

function withMover(game: Game, change: (player: Player) => Partial<Player>): Game {
  const { red, blue } = game.players;
  const player = game.players[game.turn];
  // A board's menu tries hundreds of actions, and a second spread or a computed key takes V8 far longer.
  const mover = Object.assign({ ...player }, change(player));
  return { ...game, players: game.turn === 'red' ? { red: mover, blue } : { red, blue: mover } };
}

/** Puts a piece from the active supply on a cell. */
function place(game: Game, cell: Cell, size: number): Game {
  const pieces = { ...game.pieces, [cell]: { owner: game.turn, size } };
  return withMover({ ...game, pieces }, ({ active }) => ({ active: adjusted(active, size, -1) }));
}

function prepare(game: Game, cell: Cell): Game {
  const placed = { ...place(game, cell, 1), turn: opponentOf(game.turn) };
  const isReady = Object.keys(placed.pieces).length === 2 * preparedTrees(game.size);
  return isReady ? shine({ ...placed, phase: 'activate' }) : placed;
}

function activate(game: Game, size: number): Game {
  return withMover(game, ({ active, passive }) => ({
    active: adjusted(active, size, 1),
    passive: adjusted(passive, size, -1),
  }));
}

function plant(game: Game, { from, to }: Planting): Game {
  return { ...place(game, to, 0), used: [...game.used, from, to] };
}

function harvest(game: Game, cell: Cell, gain: number): Game {
  const { [cell]: _felled, ...pieces } = game.pieces;
  const harvests = adjusted(game.harvests, ringOf(game.size, cell), 1);
  return withMover({ ...game, pieces, harvests }, ({ points }) => ({ points: points + gain }));
}

function grow(game: Game, cell: Cell): Game {
  const size = game.pieces[cell]?.size ?? 0;
  const gain = pointsOf(game, { kind: 'grow', cell });
  const grown = gain === undefined ? place(game, cell, size + 1) : harvest(game, cell, gain);
  return withMover({ ...grown, used: [...game.used, cell] }, ({ passive }) => ({
    passive: passive[size] === passiveLimit(game.size, size) ? passive : adjusted(passive, size, 1),
  }));
}

/**
 * Takes one action. An action of a later phase closes the earlier ones. The turn stays open until {@link endTurn},
 * except that placing a starting tree is a whole turn.
 * @throws {@link IllegalStateError} once the game is over.
 */
export function act(game: Game, action: Action): Game | Refusal<Illegality> {
  requireRunning(game);
  const fault = actionFault(game, action);
  if (fault) return fault;
  const price = priceOf(game, action);
  const paid = withMover({ ...game, phase: action.kind }, ({ energy }) => ({ energy: energy - price }));
  switch (action.kind) {
    case 'prepare':
      return prepare(paid, action.cell);
    case 'activate':
      return activate(paid, action.size);
    case 'plant':
      return plant(paid, action);
    case 'grow':
      return grow(paid, action.cell);
  }
}

/** Takes all of these actions, or none. */
export function actAll(game: Game, actions: readonly Action[]): Game | Refusal<Illegality> {
  let current = game;
  for (const action of actions) {
    const next = act(current, action);
    if (isRefusal(next)) return next;
    current = next;
  }
  return current;
}

function leaderOf({ players: { red, blue } }: Game): Color {
  return (red.points - blue.points || red.energy - blue.energy) > 0 ? 'red' : 'blue';
}

/**
 * Passes what is left of the turn. After Blue's turn the sun moves on and shines, or the game ends.
 * @throws {@link IllegalStateError} once the game is over.
 */
export function endTurn(game: Game): Game | Refusal<Illegality> {
  requireRunning(game);
  if (game.phase === 'prepare') {
    return refuse('must-prepare', words.illegal.mustPrepare);
  }
  const handedOver: Game = { ...game, turn: opponentOf(game.turn), phase: 'activate', used: [] };
  if (game.turn === 'red') return handedOver;
  const next = { ...handedOver, round: game.round + 1 };
  return next.round === roundsOf(game) ? { ...next, result: leaderOf(game) } : shine(next);
}
