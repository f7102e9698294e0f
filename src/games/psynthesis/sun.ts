import { type Cell, cellsBehind, DIRECTIONS } from './board.js';
import { type Color, type Game, type Player, roundsOf } from './game.js';

/** The sun's direction in a round. After the end it stays where it last shone. */
export function sunOf(game: Game): number {
  return Math.min(game.round, roundsOf(game) - 1) % DIRECTIONS.length;
}

/** The cells in shadow, occupied or not, if the sun stood in this direction. */
export function shadowsOf(game: Game, sun: number): Set<Cell> {
  return new Set(Object.entries(game.pieces).flatMap(([cell, piece]) => cellsBehind(game.size, cell, sun, piece.size)));
}

/** The energy that a side's trees would collect, if the sun stood in this direction. */
export function incomeOf(game: Game, color: Color, sun: number): number {
  const shadows = shadowsOf(game, sun);
  return Object.entries(game.pieces)
    .filter(([cell, piece]) => piece.owner === color && !shadows.has(cell))
    .reduce((sum, [, piece]) => sum + piece.size, 0);
}

export function shine(game: Game): Game {
  const charged = (color: Color): Player => {
    const player = game.players[color];
    return { ...player, energy: player.energy + incomeOf(game, color, sunOf(game)) };
  };
  return { ...game, players: { red: charged('red'), blue: charged('blue') } };
}
