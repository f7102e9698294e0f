import { ENGLISH } from '../words.js';
import { type Cell, DIRECTIONS } from './board.js';
import { passiveLimit, preparedTrees, startingActive } from './prices.js';
import { words } from './words.js';

/** The two sides, in the order in which they move. */
export const COLORS = ['red', 'blue'] as const;
/** One of the two sides. */
export type Color = (typeof COLORS)[number];

/** The opening phase, then the three phases of every turn, in order. */
export const PHASES = ['prepare', 'activate', 'plant', 'grow'] as const;
/** The kind of move that is due. */
export type Phase = (typeof PHASES)[number];

/** The winner, or `ended` for a game that was stopped with none. */
export type Result = Color | 'ended';

/** The largest board. The smallest has size 1. */
export const MAX_SIZE = 5;
/** The length of the full game. The shortest has one revolution. */
export const MAX_REVOLUTIONS = 6;

/** What is chosen before a game starts. */
export interface Settings {
  /** The board's radius, and the size of a full-grown tree. */
  readonly size: number;
  /** How often the sun circles the board, in six rounds each time. */
  readonly revolutions: number;
}

/** A seed or a tree on the board. */
export interface Piece {
  /** Whose it is. */
  readonly owner: Color;
  /** 0 for a seed. */
  readonly size: number;
}

/** What a player has off the board. */
export interface Player {
  /** Pays for actions. */
  readonly energy: number;
  /** Earned by harvests. */
  readonly points: number;
  /** Pieces that are ready to use, counted by size. */
  readonly active: readonly number[];
  /** Pieces that can be bought, counted by size. */
  readonly passive: readonly number[];
}

/** A game at one moment. It is plain JSON, and no function changes it: each returns a new one. */
export interface Game extends Settings {
  /** How many rounds are complete. */
  readonly round: number;
  /** Who is to move. */
  readonly turn: Color;
  /** The earliest phase that is still open in this turn. */
  readonly phase: Phase;
  /** The occupied cells. */
  readonly pieces: Readonly<Record<Cell, Piece>>;
  /** Each side's energy, points and supplies. */
  readonly players: Readonly<Record<Color, Player>>;
  /** How many trees both players have harvested, counted by ring. */
  readonly harvests: readonly number[];
  /** The cells that this turn has used. */
  readonly used: readonly Cell[];
  /** `null` while the game runs. */
  readonly result: Result | null;
}

/** Thrown for a move after the end of the game. An illegal move in a running game is a refusal instead. */
export class IllegalStateError extends Error {
  /** Tells this error from others where `instanceof` cannot, as across threads. */
  override readonly name = 'IllegalStateError';
}

function requireBetweenOneAnd(most: number, name: string, value: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new RangeError(`The ${name} must be a whole number from 1 to ${most}, not ${value}`);
}

/**
 * A game before its first move, which is Red's.
 * @throws RangeError for a size or a number of revolutions that the rules do not have.
 */
export function newGame(size: number, revolutions: number = MAX_REVOLUTIONS): Game {
  requireBetweenOneAnd(MAX_SIZE, 'size', size);
  requireBetweenOneAnd(MAX_REVOLUTIONS, 'number of revolutions', revolutions);
  const sizes = Array.from({ length: size + 1 }, (_, pieceSize) => pieceSize);
  const player: Player = {
    energy: 0,
    points: 0,
    active: sizes.map((pieceSize) => startingActive(size, pieceSize)),
    passive: sizes.map((pieceSize) => passiveLimit(size, pieceSize)),
  };
  return {
    size,
    revolutions,
    round: 0,
    turn: 'red',
    phase: 'prepare',
    pieces: {},
    players: { red: player, blue: player },
    harvests: sizes.map(() => 0),
    used: [],
    result: null,
  };
}

/** The other side. */
export function opponentOf(color: Color): Color {
  return color === 'red' ? 'blue' : 'red';
}

export function roundsOf(settings: Settings): number {
  return settings.revolutions * DIRECTIONS.length;
}

/** How many turns are complete, the placings of starting trees included. */
export function turnNumberOf(game: Game): number {
  if (game.phase === 'prepare') return Object.keys(game.pieces).length;
  return 2 * (preparedTrees(game.size) + game.round) + COLORS.indexOf(game.turn);
}

export function requireRunning(game: Game): void {
  if (game.result !== null) throw new IllegalStateError('The game is over, so no move can be made');
}

/** Counts by size or by ring, with one of them changed. */
export function adjusted(counts: readonly number[], index: number, change: number): number[] {
  return counts.with(index, (counts[index] ?? 0) + change);
}

/** A piece in English: `seed`, `size-2 tree`. */
export function pieceName(pieceSize: number): string {
  return ENGLISH(words.piece, { size: pieceSize });
}
