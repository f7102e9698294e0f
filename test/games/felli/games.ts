import { afterMove, legalMoves, play, startGame } from '../../../src/games/felli/index.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';

/** A game after these moves, which must be legal. `white` and `black` set up another start. */
export function gameOf({ variant = 'simple', first = 'white', white = '', black = '', moves = '' } = {}) {
  const setup = white ? { setup: { white: white.split(' '), black: black.split(' ') } } : {};
  let game = startGame({ variant, first, ...setup });
  for (const move of moves.split(' ').filter(Boolean)) {
    game = play(game, move);
    if (isRefusal(game)) throw new Error(`${move}: ${game.message}`);
  }
  return game;
}

/** Each stage of a game of random moves. */
export function randomGame(variant, seed) {
  const random = seededRandom(seed);
  const stages = [gameOf({ variant, first: pick(['white', 'black'], random) })];
  while (legalMoves(stages.at(-1)).length > 0) {
    stages.push(afterMove(stages.at(-1), pick(legalMoves(stages.at(-1)), random)));
  }
  return stages;
}
