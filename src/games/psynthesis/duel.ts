import type { DuelRules, Outcome } from '../duel/rules.js';
import { isRefusal, refuse } from '../refusal.js';
import { COLORS, type Color, type Game, type Settings, turnNumberOf } from './game.js';
import { gameOf, type Match, movesOf, newMatch, playMove } from './match.js';
import { parseMove } from './notation.js';
import { matchSchema, settingsSchema } from './schema.js';
import { sunOf } from './sun.js';
import { words } from './words.js';

/** What decided a game: points, then energy, then Blue's right to a tie; or one of the two moves that stop it. */
type Decider = 'points' | 'energy' | 'tie-break' | 'surrender' | 'end';

function outcomeOf({ start: { result, players }, moves }: Match): Outcome<Color, Decider> | undefined {
  if (result === null) return undefined;
  if (result === 'ended') return { winner: null, reason: 'end' };
  if (moves.at(-1) === 'surrender') return { winner: result, reason: 'surrender' };
  if (players.red.points !== players.blue.points) return { winner: result, reason: 'points' };
  return { winner: result, reason: players.red.energy === players.blue.energy ? 'tie-break' : 'energy' };
}

function holdingsOf(game: Game, color: Color): object {
  const own = Object.entries(game.pieces).filter(([, piece]) => piece.owner === color);
  return { ...game.players[color], trees: Object.fromEntries(own.map(([cell, { size }]) => [cell, size])) };
}

/** PSynthesisPP as a duel and `parlor replay` see it. */
export const psynthesisRules: DuelRules<Match, Color, Settings> = {
  name: 'psynthesis',
  sides: COLORS,
  noWinner: 'ended',
  settingsSchema,
  stateSchema: matchSchema,
  start: newMatch,
  play(match, text) {
    const game = gameOf(match);
    if (game.result !== null) return refuse('game-over', words.illegal.gameOver);
    const move = parseMove(text, game.phase, game.size);
    return isRefusal(move) ? move : playMove(match, move);
  },
  turn: (match) => match.start.turn,
  turnNumber: (match) => turnNumberOf(match.start),
  outcome: outcomeOf,
  record(match) {
    const { size, revolutions } = match.start;
    return { settings: { size, revolutions }, moves: movesOf(match) };
  },
  report(match) {
    const game = gameOf(match);
    return {
      always: { red: holdingsOf(game, 'red'), blue: holdingsOf(game, 'blue') },
      running: { phase: game.phase, sun: sunOf(game), round: game.round + 1 },
    };
  },
};
