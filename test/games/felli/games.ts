import { afterMove, legalMoves, play, startGame } from '../../../src/games/felli/index.js';
import { movesIn, positionAfter } from '../../../src/games/felli/moves.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';

/** White's piece becomes a king on e5 at the fifth turn, and slides at the ninth. */
export const KING_GAME = 'b2-c3 d4xb2 a1xc3 e5-d4 c3xe5 c4-c3 c1-a1 c3-c4 e5-b2';

/** In `forced`, Black's next move is a chain. */
export const BEFORE_A_CHAIN =
  'b2-c3 d4xb2 a1xc3 c4-d4 c2-b2 d4-c4 c3-c2 e5-d4 c1-a1 c5-e5 c2-c3 c4xc2 a1-c1 b4-c3 d2xb4';
/** From a1 and a5, both sides go out and come back. */
export const SHUFFLE = 'a1-c1 a5-c5 c1-a1 c5-a5';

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

export const kingGame = (setup?) => gameOf({ variant: 'promotion', ...setup });

/** How many move sequences there are from the start, of each length up to `turns`. */
export function sequenceCounts(variant, turns: number): number[] {
  let positions = [gameOf({ variant }).position];
  return Array.from({ length: turns }, () => {
    positions = positions.flatMap((from) => movesIn(from, variant).map((move) => positionAfter(from, move)));
    return positions.length;
  });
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
