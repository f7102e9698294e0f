/**
 * PSynthesisPP: its rules, its notation and three computer players.
 *
 * A {@link Game} is one position. {@link play} takes a whole move and {@link act} a single action, and each returns a
 * new game or a refusal. A {@link Match} adds the record, and a turn in progress that can be taken back.
 *
 * @example
 * ```ts
 * const game = newGame(3);
 * const move = parseMove('a1', game.phase, game.size);
 * const next = isRefusal(move) ? move : play(game, move);
 * ```
 *
 * @module psynthesis
 */
export {
  type Action,
  type ActivateAction,
  type GrowAction,
  type PlantAction,
  type Planting,
  type PrepareAction,
  pointsOf,
  priceOf,
} from './action.js';
export { type Cell, type Coordinates, cellsOf, DIRECTIONS, distance, ringOf } from './board.js';
export { moveAdviser } from './computer/adviser.js';
export { chooseTurn, LEVELS, type Level } from './computer/levels.js';
export { psynthesisRules } from './duel.js';
export {
  COLORS,
  type Color,
  type Game,
  IllegalStateError,
  MAX_REVOLUTIONS,
  MAX_SIZE,
  newGame,
  opponentOf,
  PHASES,
  type Phase,
  type Piece,
  type Player,
  pieceName,
  type Result,
  type Settings,
} from './game.js';
export { type Illegality, legalActions } from './legality.js';
export {
  actionsSoFar,
  finishTurn,
  gameOf,
  type Match,
  newMatch,
  type PassStep,
  passIdleTurns,
  passTurn,
  playMove,
  playMoves,
  type TurnReport,
  takeActions,
  undo,
} from './match.js';
export {
  type ActivateMove,
  actionsOf,
  type GrowMove,
  type Move,
  moveOf,
  type PlantMove,
  play,
  type WordMove,
} from './move.js';
export { formatMove, formatTurn, type NotationError, parseCell, parseMove, parseTurn } from './notation.js';
export { act, actAll, endTurn } from './rules.js';
export { type CellView, type GameView, type PlayerView, viewOf } from './view.js';
