// All that a player or the computer can do to a running match, as plain JSON.
import { z } from 'zod';
import { isRefusal, phraseOf, type Refusal, refuse } from '../refusal.js';
import type { Action } from './action.js';
import { type Game, MAX_SIZE } from './game.js';
import { finishTurn, gameOf, type Match, passIdleTurns, passTurn, playMoves, takeActions } from './match.js';
import { actionsOf } from './move.js';
import { parseCell, parseTurn } from './notation.js';
import { takeOffer, undoOffer } from './offers.js';
import { actAll } from './rules.js';
import { actionSchema } from './schema.js';
import { words } from './words.js';

/** No passive supply holds more. */
export const MOST_OF_A_SIZE = MAX_SIZE + 1;

export type PlayerMove =
  /** A line of notation: up to a whole turn. */
  | { readonly kind: 'line'; readonly text: string }
  /** An action with its cells as typed, taken once or `count` times. */
  | { readonly kind: 'typed'; readonly action: Action; readonly count?: number | undefined }
  /** An action that the board offered. */
  | { readonly kind: 'chosen'; readonly action: Action; readonly endsTurn?: boolean | undefined }
  /** The rest of the turn: the computer's actions, or none for a player who is done. */
  | { readonly kind: 'finish'; readonly actions: readonly Action[] }
  /** A whole turn that was planned on the page, in place of the one in progress. */
  | { readonly kind: 'turn'; readonly actions: readonly Action[] }
  /** The rest of the turn in notation, as a hint's button holds it. */
  | { readonly kind: 'follow'; readonly text: string }
  | { readonly kind: 'undo' };

export const playerMoveSchema: z.ZodType<PlayerMove> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('line'), text: z.string() }),
  z.object({ kind: z.literal('typed'), action: actionSchema, count: z.int().min(1).max(MOST_OF_A_SIZE).optional() }),
  z.object({ kind: z.literal('chosen'), action: actionSchema, endsTurn: z.boolean().optional() }),
  z.object({ kind: z.literal('finish'), actions: z.array(actionSchema) }),
  z.object({ kind: z.literal('turn'), actions: z.array(actionSchema) }),
  z.object({ kind: z.literal('follow'), text: z.string() }),
  z.object({ kind: z.literal('undo') }),
]);

const SHORTAGES = ['not-enough-energy', 'no-active-piece', 'no-passive-piece'];

function saysTheSame(one: Refusal, other: Refusal): boolean {
  const [a, b] = [phraseOf(one), phraseOf(other)];
  return a.key === b.key && JSON.stringify(a.args) === JSON.stringify(b.args);
}

/** "You have 0 left" would contradict the board, if it was the move's own earlier actions that spent it. */
function explainingShortage(result: Match | Refusal, game: Game, actions: readonly Action[]): Match | Refusal {
  if (!isRefusal(result) || !SHORTAGES.includes(result.refused)) return result;
  const [first, all] = [actAll(game, actions.slice(0, 1)), actAll(game, actions)];
  if (isRefusal(first) || !isRefusal(all) || !saysTheSame(all, result)) return result;
  return refuse(result.refused, words.illegal.afterEarlierActions, { shortage: phraseOf(result) });
}

function playLine(match: Match, text: string): Match | Refusal {
  const game = gameOf(match);
  const moves = parseTurn(text, game.phase, game.size);
  if (isRefusal(moves)) {
    return game.phase === 'prepare'
      ? moves
      : refuse(moves.refused, words.notation.otherWays, { problem: phraseOf(moves) });
  }
  // Stopping a game is the table's business: `end` needs the opponent's agreement.
  const stop = moves.find(({ kind }) => kind === 'end' || kind === 'surrender');
  if (stop) return refuse('own-command', words.illegal.ownCommand, { command: stop.kind });
  return explainingShortage(playMoves(match, moves), game, moves.flatMap(actionsOf));
}

function withCellsRead(action: Action, size: number): Action | Refusal {
  if (action.kind === 'activate') return action;
  if (action.kind !== 'plant') {
    const cell = parseCell(action.cell, size);
    return isRefusal(cell) ? cell : { kind: action.kind, cell };
  }
  const [from, to] = [parseCell(action.from, size), parseCell(action.to, size)];
  if (isRefusal(from)) return from;
  return isRefusal(to) ? to : { kind: action.kind, from, to };
}

function play(match: Match, move: PlayerMove): Match | Refusal {
  switch (move.kind) {
    case 'line':
      return playLine(match, move.text);
    case 'typed': {
      const action = withCellsRead(move.action, match.start.size);
      if (isRefusal(action)) return action;
      if (action.kind !== 'activate') return takeOffer(match, action);
      const actions = Array.from({ length: move.count ?? 1 }, () => action);
      return explainingShortage(takeActions(match, actions), gameOf(match), actions);
    }
    case 'chosen': {
      const taken = takeOffer(match, move.action);
      return isRefusal(taken) || !move.endsTurn || taken.start !== match.start ? taken : passTurn(taken);
    }
    case 'finish':
      return finishTurn(match, move.actions);
    case 'turn':
      return finishTurn({ ...match, steps: [] }, move.actions);
    case 'follow': {
      const moves = parseTurn(move.text, gameOf(match).phase, match.start.size);
      return isRefusal(moves) ? moves : finishTurn(match, moves.flatMap(actionsOf));
    }
    case 'undo':
      return undoOffer(match);
  }
}

/** Plays a move, whole or not at all. Nobody is left with a turn in which they can do nothing. */
export function applyMove(match: Match, move: PlayerMove): Match | Refusal {
  const played = play(match, move);
  return isRefusal(played) ? played : passIdleTurns(played);
}
