/**
 * Felli: its rules and notation, the exact solution of two variants, a search for the third, and the computer players.
 *
 * @module felli
 */
export { bestMoves, hintFor, type Outlook, outlookOf, type RatedMove, rateMoves } from './analysis.js';
export {
  FAR_CORNERS,
  isKing,
  LINES,
  opponentOf,
  PIECES_A_SIDE,
  POINTS,
  type Point,
  type PointSet,
  type Position,
  pieceAt,
  pointsOf,
  SIDES,
  type Side,
  sizeOf,
} from './board.js';
export { acceptsDraw, chooseMove, LEVELS, type Level } from './computer.js';
export { felliRules } from './duel.js';
export {
  acceptsDrawByEstimate,
  type Estimate,
  type EstimatedMove,
  estimateGame,
  estimateHint,
  SEARCH_LEVELS,
  type SearchLevel,
  searchMove,
} from './estimate.js';
export {
  afterMove,
  type FelliOutcome,
  type Game,
  historyOf,
  legalMoves,
  type MoveRefusal,
  outcomeOf,
  play,
  playFromTo,
  QUIET_LIMIT,
  REPETITION_LIMIT,
  type Settings,
  startGame,
  timesSeen,
} from './game.js';
export type { IllegalMove } from './illegal.js';
export { ALL_VARIANTS, isSolved, kindOf, type Move, promotes, VARIANTS, type Variant } from './moves.js';
export { makeMove, type NotationRefusal, playedMove } from './notation.js';
export { findPuzzles, PUZZLE_LENGTHS, type PuzzleBook, puzzleOfDay, weekdayOf } from './puzzle.js';
export { type ReviewedTurn, reviewGame } from './review.js';
export { SOLUTION_SIZE, type Solution, solve, turnsToEnd } from './solver.js';
