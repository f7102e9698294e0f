import fc from 'fast-check';
import { actAll, endTurn, legalActions, newGame, parseMove, play } from '../../../src/games/psynthesis/index.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';

export function accepted(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.message}`);
  return result;
}

/** Plays one entry of a record. */
export function playText(game, text) {
  const move = parseMove(text, game.phase, game.size);
  return isRefusal(move) ? move : play(game, move);
}

export const afterMoves = (game, ...moves) => moves.reduce((now, move) => accepted(playText(now, move)), game);

/** Red's turn in the first round, with pieces written as `{ a1: 'r2', b2: 'b0' }`. */
export function position(size, pieces, red = {}, rest = {}) {
  const game = newGame(size, 1);
  const pieceOf = (code) => ({ owner: code[0] === 'r' ? 'red' : 'blue', size: Number(code[1]) });
  return {
    ...game,
    phase: 'activate',
    pieces: Object.fromEntries(Object.entries(pieces).map(([cell, code]) => [cell, pieceOf(code)])),
    players: { ...game.players, red: { ...game.players.red, energy: 30, ...red } },
    ...rest,
  };
}

export const matchAt = (game) => ({ start: game, steps: [], moves: [], recent: [] });

export const activate = (size) => ({ kind: 'activate', size });
export const plant = (from, to) => ({ kind: 'plant', from, to });
export const grow = (cell) => ({ kind: 'grow', cell });

/** The kind is drawn first, so that the many plantings do not crowd out growing. */
export function pickAction(actions, random) {
  const kind = pick([...new Set(actions.map((action) => action.kind))], random);
  const ofKind = actions.filter((action) => action.kind === kind);
  return pick(ofKind, random);
}

function randomTurn(game, random) {
  if (game.phase === 'prepare') return [pick(legalActions(game), random)];
  const actions = [];
  for (let now = game; random() < 0.85; ) {
    const legal = legalActions(now);
    if (legal.length === 0) break;
    actions.push(pickAction(legal, random));
    now = accepted(actAll(game, actions));
  }
  return actions;
}

export function afterTurn(game, actions) {
  const acted = accepted(actAll(game, actions));
  return game.phase === 'prepare' ? acted : accepted(endTurn(acted));
}

/** Every turn of a game, as its start, its actions and its end. */
export function turnsOf({ size, revolutions, seed }, choose = randomTurn) {
  const random = seededRandom(seed);
  const turns = [];
  for (let game = newGame(size, revolutions); game.result === null; game = turns.at(-1).after) {
    const actions = choose(game, random);
    turns.push({ game, actions, after: afterTurn(game, actions) });
  }
  return turns;
}

export const SIZES = [1, 2, 3, 4, 5];

export const gamesOfSize = (size) =>
  fc.record({ size: fc.constant(size), revolutions: fc.integer({ min: 1, max: 3 }), seed: fc.nat() });
