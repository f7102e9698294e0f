import { afterMove, legalMoves, play, startGame } from '../../../src/games/felli/index.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';

/** White's piece becomes a king on e5 at the fifth turn, and slides at the ninth. */
export const KING_GAME = 'b2-c3 d4xb2 a1xc3 e5-d4 c3xe5 c4-c3 c1-a1 c3-c4 e5-b2';

/** A game after these moves, which must be legal. `white`, `black` and `kings` set up another start. */
export function gameOf({ variant = 'simple', first = 'white', white = '', black = '', kings = '', moves = '' } = {}) {
  const crowned = kings && { kings: kings.split(' ') };
  const setup = white ? { setup: { white: white.split(' '), black: black.split(' '), ...crowned } } : {};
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
