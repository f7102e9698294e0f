// A game as people play it: with its record, and with a turn in progress that can be taken back.
import { isRefusal, type Refusal, refuse } from '../refusal.js';
import type { Action } from './action.js';
import type { Cell } from './board.js';
import { COLORS, type Color, type Game, newGame, PHASES, requireRunning, type Settings } from './game.js';
import { legalActions, phaseFault } from './legality.js';
import { actionsOf, type Move, moveOf, play } from './move.js';
import { formatMove } from './notation.js';
import { act } from './rules.js';
import { words } from './words.js';

/** Closes the phase that is open. */
export interface PassStep {
  /** Tells it from an action. */
  readonly kind: 'pass';
}

/** A finished turn, kept so that players can be told of it. */
export interface TurnReport {
  /** Who took it. */
  readonly color: Color;
  /** What they did. */
  readonly actions: readonly Action[];
  /** The cells where growing was a harvest. */
  readonly harvested: readonly Cell[];
  /** What those harvests scored. */
  readonly points: number;
  /** Whether it was passed for them, because they had no legal action. */
  readonly idle: boolean;
}

/** A game with its history. Like a game, it is plain JSON and never changes in place. */
export interface Match {
  /** The game at the start of the turn in progress, or at its end. */
  readonly start: Game;
  /** What has been done in that turn. */
  readonly steps: readonly (Action | PassStep)[];
  /** The record's entries that lead to `start`. */
  readonly moves: readonly string[];
  /** The last few turns, oldest first. */
  readonly recent: readonly TurnReport[];
}

const RECENT_TURNS = 6;
const PASS: PassStep = { kind: 'pass' };

/** A match before its first move. */
export function newMatch({ size, revolutions }: Settings): Match {
  return { start: newGame(size, revolutions), steps: [], moves: [], recent: [] };
}

function afterStep(game: Game, step: Action | PassStep): Game | Refusal {
  return step.kind === 'pass' ? play(game, step) : act(game, step);
}

/** The game as it stands, with the turn in progress. */
export function gameOf(match: Match): Game {
  return match.steps.reduce((game, step) => {
    const next = afterStep(game, step);
    if (isRefusal(next)) throw new Error(`A match holds an illegal step: ${next.message}`);
    return next;
  }, match.start);
}

/** The actions of the turn in progress. */
export function actionsSoFar(match: Match): Action[] {
  return match.steps.filter((step) => step.kind !== 'pass');
}

/** The record's entries, up to the last phase that is closed. */
export function movesOf(match: Match): string[] {
  const closed = PHASES.slice(PHASES.indexOf(match.start.phase), PHASES.indexOf(gameOf(match).phase));
  return [...match.moves, ...closed.map((phase) => formatMove(moveOf(phase, actionsSoFar(match))))];
}

/** The match as its record has it: without the actions of the phase that is still open. */
export function asRecorded(match: Match): Match {
  const { phase } = gameOf(match);
  return { ...match, steps: match.steps.filter(({ kind }) => kind !== phase) };
}

/** However many turns pass by themselves, each side's last choice and all since are still there to be told. */
function trimmed(reports: readonly TurnReport[]): TurnReport[] {
  const choices = COLORS.map((side) => reports.findLastIndex(({ color, idle }) => color === side && !idle));
  return reports.slice(Math.max(0, Math.min(reports.length - RECENT_TURNS, ...choices)));
}

function afterTurn(match: Match, game: Game): Match {
  const { turn: color, phase, pieces, players } = match.start;
  const actions = actionsSoFar(match);
  const phases = phase === 'prepare' ? [phase] : PHASES.slice(1);
  const harvested = Object.keys(pieces).filter((cell) => !game.pieces[cell]);
  const points = game.players[color].points - players[color].points;
  const report = { color, actions, harvested, points, idle: false };
  return {
    start: game,
    steps: [],
    moves: [...match.moves, ...phases.map((each) => formatMove(moveOf(each, actions)))],
    recent: trimmed([...match.recent, report]),
  };
}

export function takeSteps(match: Match, steps: readonly (Action | PassStep)[]): Match | Refusal {
  let game = gameOf(match);
  for (const step of steps) {
    const next = afterStep(game, step);
    if (isRefusal(next)) return next;
    game = next;
  }
  const stepped = { ...match, steps: [...match.steps, ...steps] };
  return game.turn === match.start.turn ? stepped : afterTurn(stepped, game);
}

/** Takes actions of one turn, all or none. A later kind closes the earlier phases, and the turn stays open. */
export function takeActions(match: Match, actions: readonly Action[]): Match | Refusal {
  if (match.start.phase === 'prepare' && actions.length > 1 && actions[0]?.kind === 'prepare') {
    return refuse('wrong-phase', words.illegal.oneAtATime);
  }
  return takeSteps(match, actions);
}

/** Passes what is left of the turn. */
export function passTurn(match: Match): Match | Refusal {
  const { phase } = gameOf(match);
  const passes = PHASES.slice(PHASES.indexOf(phase)).map(() => PASS);
  return takeSteps(match, passes);
}

/** Takes these actions and passes what is left of the turn, as the computer does. */
export function finishTurn(match: Match, actions: readonly Action[]): Match | Refusal {
  const acted = takeActions(match, actions);
  return isRefusal(acted) || acted.start !== match.start ? acted : passTurn(acted);
}

/** Plays the move of the phase that is due, as a record has it. */
export function playMove(match: Match, move: Move): Match | Refusal {
  const played = play(gameOf(match), move);
  if (isRefusal(played)) return played;
  if (move.kind !== 'surrender' && move.kind !== 'end') {
    return takeSteps(match, move.kind === 'prepare' ? [move] : [...actionsOf(move), PASS]);
  }
  return { ...match, start: played, steps: [], moves: [...movesOf(match), move.kind] };
}

function playLeniently(match: Match, move: Move): Match | Refusal {
  const game = gameOf(match);
  const isAhead =
    (move.kind === 'plant' || move.kind === 'grow') && move.kind !== game.phase && !phaseFault(game, move.kind);
  if (!isAhead) return playMove(match, move);
  const passed = playMove(match, PASS);
  return isRefusal(passed) ? passed : playLeniently(passed, move);
}

/** Plays moves of one turn, all or none. A move of a later phase passes those before it. */
export function playMoves(match: Match, moves: readonly Move[]): Match | Refusal {
  let current = match;
  for (const move of moves) {
    if (current.start !== match.start) return refuse('wrong-phase', words.illegal.afterTurn);
    const next = playLeniently(current, move);
    if (isRefusal(next)) return next;
    current = next;
  }
  return current;
}

/** Takes back the last action of the turn in progress, and opens its phase again. */
export function undo(match: Match): Match | Refusal<'nothing-to-undo'> {
  requireRunning(match.start);
  if (match.steps.length === 0) {
    return refuse('nothing-to-undo', words.illegal.nothingToUndo);
  }
  const lastAction = match.steps.findLastIndex((step) => step.kind !== 'pass');
  const steps = match.steps.slice(0, Math.max(0, lastAction));
  // Phases that were passed on the way to that action open again with it.
  return { ...match, steps: steps.slice(0, steps.findLastIndex((step) => step.kind !== 'pass') + 1) };
}

/** Passes each turn that starts with no legal action, until somebody has a choice or the game is over. */
export function passIdleTurns(match: Match): Match {
  if (match.start.result !== null || match.steps.length > 0 || legalActions(match.start).length > 0) return match;
  const passed = passTurn(match);
  if (isRefusal(passed)) return match;
  const report: TurnReport = { color: match.start.turn, actions: [], harvested: [], points: 0, idle: true };
  return passIdleTurns({ ...passed, recent: trimmed([...match.recent, report]) });
}
