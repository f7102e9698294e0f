import type { Outcome } from '../duel/rules.js';
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import {
  FAR_CORNERS,
  opponentOf,
  PIECES_A_SIDE,
  POINTS,
  type Point,
  type Position,
  positionKey,
  type Side,
  setOf,
} from './board.js';
import { anyOfMoves, explainIllegal, type IllegalMove } from './illegal.js';
import { kindOf, type Move, movesIn, positionAfter, promotes, type Variant } from './moves.js';
import { makeMove, type NotationRefusal, normalised, parsePoints, playedMove } from './notation.js';
import { words } from './words.js';

/** This many turns in a row with no capture draw the game. */
export const QUIET_LIMIT = 50;
/** A position that stands this often draws the game. */
export const REPETITION_LIMIT = 3;

/** What is fixed before the first move. */
export interface Settings {
  readonly variant: Variant;
  readonly first: Side;
  /** Where the pieces start, if not in the usual way, and in `promotion` which of them are kings already. */
  readonly setup?: Readonly<Record<Side, readonly Point[]>> & { readonly kings?: readonly Point[] };
}

/** A game so far. It is plain JSON, and never changes: a move gives a new one. */
export interface Game {
  readonly settings: Settings;
  /** Each turn played, in notation. */
  readonly moves: readonly string[];
  readonly position: Position;
  /** The key of each position since the last capture, before this one. The draw rules need no more. */
  readonly quiet: readonly number[];
}

/** Who won, and by which rule. */
export type FelliOutcome = Outcome<Side, 'no-pieces' | 'no-moves' | 'repetition' | 'no-captures'>;

/** Why a move was turned down. */
export type MoveRefusal = IllegalMove | NotationRefusal | Refusal<'game-over' | 'wrong-sign' | 'ambiguous'>;

const USUAL_SETUP = { white: POINTS.slice(0, PIECES_A_SIDE), black: POINTS.slice(-PIECES_A_SIDE) };

/** A new game. */
export function startGame(settings: Settings): Game {
  const { white, black } = settings.setup ?? USUAL_SETUP;
  const position = { white: setOf(...white), black: setOf(...black), turn: settings.first };
  const kings = settings.variant === 'promotion' && { kings: setOf(...(settings.setup?.kings ?? [])) };
  return { settings, moves: [], position: { ...position, ...kings }, quiet: [] };
}

/** How often the present position has stood, this time included. */
export function timesSeen({ position, quiet }: Game): number {
  const key = positionKey(position);
  return quiet.filter((earlier) => earlier === key).length + 1;
}

/** How the game ended, or `undefined` while it runs. A win comes before a draw on the same turn. */
export function outcomeOf(game: Game): FelliOutcome | undefined {
  const { position, settings, quiet } = game;
  if (movesIn(position, settings.variant).length === 0) {
    return { winner: opponentOf(position.turn), reason: position[position.turn] ? 'no-moves' : 'no-pieces' };
  }
  if (timesSeen(game) >= REPETITION_LIMIT) return { winner: null, reason: 'repetition' };
  if (quiet.length >= QUIET_LIMIT) return { winner: null, reason: 'no-captures' };
  return undefined;
}

/** The turns open to the player, captures first. There are none once the game is over. */
export function legalMoves(game: Game): Move[] {
  return outcomeOf(game) ? [] : movesIn(game.position, game.settings.variant);
}

/** The game after one of its {@link legalMoves}. */
export function afterMove(game: Game, move: Move): Game {
  return {
    settings: game.settings,
    moves: [...game.moves, makeMove(move)],
    position: positionAfter(game.position, move),
    quiet: move.captured ? [] : [...game.quiet, positionKey(game.position)],
  };
}

function findMove(game: Game, path: readonly Point[]): Move | MoveRefusal {
  const legal = legalMoves(game);
  if (legal.length === 0) return refuse('game-over', words.move.gameOver);
  const match = legal.find((move) => move.path.join() === path.join());
  return match ?? explainIllegal(game.position, game.settings.variant, path, legal);
}

/** Plays a move in notation, in any case and spacing. */
export function play(game: Game, text: string): Game | MoveRefusal {
  const path = parsePoints(text);
  const move = isRefusal(path) ? path : findMove(game, path);
  if (isRefusal(move)) return move;
  if (normalised(text) === makeMove(move)) return afterMove(game, move);
  return refuse('wrong-sign', words.move.wrongSign, { kind: kindOf(move), move: makeMove(move) });
}

/** Either half may hold the whole move, as its button spells it. The other then only repeats a part of it. */
function joinPath(start: readonly Point[], landings: readonly Point[]): readonly Point[] {
  if (start.length > 1 && start.join().includes(landings.join())) return start;
  const repeatsStart = landings.length > 1 && landings[0] === start.at(-1);
  return [...start, ...landings.slice(repeatsStart ? 1 : 0)];
}

/**
 * Plays a move as a person types it. `to` is each landing point, or only the last where one chain ends there.
 * It may be empty if `from` is the whole move.
 */
export function playFromTo(game: Game, from: string, to: string): Game | MoveRefusal {
  const start = parsePoints(from);
  if (isRefusal(start)) return start;
  const landings = to.trim() === '' ? [] : parsePoints(to);
  if (isRefusal(landings)) return landings;
  const path = joinPath(start, landings);
  const move = findMove(game, path);
  if (!isRefusal(move)) return afterMove(game, move);
  const chains = legalMoves(game).filter((legal) => `${legal.path[0]},${legal.path.at(-1)}` === path.join());
  const [chain, another] = chains;
  if (!chain || move.refused === 'chain-unfinished') return move;
  if (!another) return afterMove(game, chain);
  return refuse('ambiguous', words.move.ambiguous, { moves: anyOfMoves(chains) });
}

/** The game as it stood at the start, and after each of its turns. */
export function historyOf({ settings, moves }: Pick<Game, 'settings' | 'moves'>): Game[] {
  let game = startGame(settings);
  const history = [game];
  for (const entry of moves) {
    game = afterMove(game, playedMove(entry));
    history.push(game);
  }
  return history;
}

/** Whether a turn of a game, counted from 0, made a new king. */
export function madeKing({ settings, moves }: Game, index: number): boolean {
  const entry = moves[index];
  if (settings.variant !== 'promotion' || entry === undefined) return false;
  const move = playedMove(entry);
  // Few moves end in a corner, and only those are worth replaying the game for.
  if (!(move.to & (FAR_CORNERS.white | FAR_CORNERS.black))) return false;
  const before = moves.slice(0, index).map(playedMove).reduce(positionAfter, startGame(settings).position);
  return promotes(before, move);
}
