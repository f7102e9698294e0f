import { type Cell, type Coordinates, cellsOf, coordinatesOf, DIRECTIONS, ringOf } from './board.js';
import { type Color, type Game, type Piece, type Player, roundsOf } from './game.js';
import { activatePrice, harvestPoints } from './prices.js';
import { incomeOf, shadowsOf, sunOf } from './sun.js';

/** One cell and all that is true of it now. */
export interface CellView extends Coordinates {
  /** Such as `d4`. */
  readonly name: Cell;
  /** Its distance from the centre. */
  readonly ring: number;
  /** What stands on it. */
  readonly piece: Piece | undefined;
  /** Whether it lies in shadow under the present sun. */
  readonly shaded: boolean;
  /** Whether it would lie in shadow under the next sun, if no piece changed. */
  readonly shadedNext: boolean;
  /** Whether this turn has used it. */
  readonly used: boolean;
}

/** A player, with what follows from their supplies and trees. */
export interface PlayerView extends Player {
  /** By size: the price of the next piece to activate, or `undefined` if none is left. */
  readonly prices: readonly (number | undefined)[];
  /** The energy that the next sunshine would bring, if no piece changed. */
  readonly nextIncome: number;
}

/** A game and what follows from it, for renderers and computer players. It is a copy, and frozen throughout. */
export interface GameView extends Game {
  /** Each side's energy, points, supplies and prices. */
  readonly players: Readonly<Record<Color, PlayerView>>;
  /** How many rounds the game has in all. */
  readonly rounds: number;
  /** The sun's place among the {@link DIRECTIONS}. */
  readonly sun: number;
  /** Where the sun shines from next, or `undefined` if it will not shine again. */
  readonly nextSun: number | undefined;
  /** Every cell, by column and then by row. */
  readonly cells: readonly CellView[];
  /** By ring: the points for its next harvest. */
  readonly harvestValues: readonly number[];
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function nextSunOf(game: Game): number | undefined {
  if (game.result !== null || game.round + 1 === roundsOf(game)) return undefined;
  return game.phase === 'prepare' ? 0 : (game.round + 1) % DIRECTIONS.length;
}

/** A read-only view, through which nothing can change the game. */
export function viewOf(game: Game): GameView {
  const sun = sunOf(game);
  const nextSun = nextSunOf(game);
  const shadows = shadowsOf(game, sun);
  const nextShadows = nextSun === undefined ? new Set() : shadowsOf(game, nextSun);
  const pieces = Object.fromEntries(Object.entries(game.pieces).map(([cell, piece]) => [cell, { ...piece }]));
  const playerView = (color: Color): PlayerView => {
    const { energy, points, active, passive } = game.players[color];
    const prices = passive.map((left, size) => (left > 0 ? activatePrice(game.size, size, left) : undefined));
    const nextIncome = nextSun === undefined ? 0 : incomeOf(game, color, nextSun);
    return { energy, points, active: [...active], passive: [...passive], prices, nextIncome };
  };
  return deepFreeze({
    ...game,
    pieces,
    harvests: [...game.harvests],
    used: [...game.used],
    players: { red: playerView('red'), blue: playerView('blue') },
    rounds: roundsOf(game),
    sun,
    nextSun,
    cells: cellsOf(game.size).map((name) => ({
      name,
      ...coordinatesOf(name),
      ring: ringOf(game.size, name),
      piece: pieces[name],
      shaded: shadows.has(name),
      shadedNext: nextShadows.has(name),
      used: game.used.includes(name),
    })),
    harvestValues: game.harvests.map((earlier, ring) => harvestPoints(ring, earlier)),
  });
}
