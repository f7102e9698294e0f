import { expect, test } from 'vitest';
import {
  acceptsDrawByEstimate,
  afterMove,
  estimateGame,
  estimateHint,
  legalMoves,
  makeMove,
  outcomeOf,
  SEARCH_LEVELS,
  searchMove,
} from '../../../src/games/felli/index.js';
import { bestOf } from '../../../src/games/felli/search.js';
import { seededRandom } from '../../../src/games/random.js';
import { kingGame, randomGame, SHUFFLE } from './games.js';

function worthAt(game, depth, moves = legalMoves(game)) {
  return bestOf(
    game,
    moves.map((move) => ({ move, bias: 0 })),
    { depth, positions: Infinity, followsCaptures: false },
  ).worth;
}

/** Every line, by the rules themselves, with nothing cut off or remembered. */
function minimax(game, depth, ply = 1) {
  const worths = legalMoves(game).map((move) => {
    const next = afterMove(game, move);
    const outcome = outcomeOf(next);
    if (outcome) return outcome.winner ? 10_000 - ply : 0;
    return depth === 1 ? worthAt(game, 1, [move]) : -minimax(next, depth - 1, ply + 1);
  });
  return Math.max(...worths) + 0;
}

test('the search finds the worth that trying every line finds', () => {
  const games = [1, 2, 3, 4].flatMap((seed) =>
    randomGame('promotion', seed)
      .slice(0, -1)
      .filter((_, turn) => turn % 3 === 0),
  );
  expect(games.filter(({ position }) => position.kings).length).toBeGreaterThan(20);
  for (const game of games) expect(worthAt(game, 3) + 0).toBe(minimax(game, 3));
});

test.each(SEARCH_LEVELS)('%s takes a win, and moves alike for a seed and differently for others', (level) => {
  const moveIn = (game, seed) => makeMove(searchMove(game, level, seededRandom(seed)));
  expect(moveIn(kingGame({ white: 'c3 a1', black: 'c4', kings: 'a1' }), 1)).toBe('c3xc5');
  const moves = () =>
    [1, 2, 3, 4, 5, 6].map((seed) => moveIn(kingGame({ white: 'a1 c1 e1', black: 'a5 c5 e5' }), seed));
  const first = moves();
  expect([moves(), new Set(first).size > 1]).toEqual([first, true]);
});

test('hard repeats a position for a draw when behind, and not when ahead', () => {
  const moves = `${SHUFFLE} a1-c1 a5-c5 c1-a1`;
  const drawsWith = (setup) => {
    const game = kingGame({ ...setup, moves });
    return outcomeOf(afterMove(game, searchMove(game, 'hard', seededRandom(1))))?.reason;
  };
  expect([drawsWith({ white: 'a1 e1 c2 b2', black: 'a5' }), drawsWith({ white: 'a1', black: 'a5 e5 c4 b4' })]).toEqual([
    'repetition',
    undefined,
  ]);
});

test('each level outscores the one below', () => {
  for (const [weaker, stronger, count] of [
    ['easy', 'medium', 40],
    ['medium', 'hard', 4],
  ]) {
    let score = 0;
    for (let seed = 0; seed < count; seed++) {
      const [random, side] = [seededRandom(seed), seed % 2 ? 'white' : 'black'];
      let game = kingGame();
      while (!outcomeOf(game))
        game = afterMove(game, searchMove(game, game.position.turn === side ? stronger : weaker, random));
      const { winner } = outcomeOf(game);
      score += winner ? Number(winner === side) : 0.5;
    }
    expect(score / count).toBeGreaterThan(0.7);
  }
});

test('a draw is accepted when behind, and in a level game only after 30 turns', () => {
  const uneven = kingGame({ white: 'a1 c1 e1 c2', black: 'a5 e5' });
  const even = kingGame({ white: 'a1 e1', black: 'a5 e5' });
  const late = { ...even, moves: Array(30).fill('a1-c1') };
  expect(
    [
      [uneven, 'black'],
      [uneven, 'white'],
      [even, 'black'],
      [late, 'black'],
    ].map(([game, side]) => acceptsDrawByEstimate(game, side)),
  ).toEqual([true, false, false, true]);
});

test('a hint and a review give estimates, and find a piece that was given away', () => {
  const { move, estimate } = estimateHint(kingGame({ white: 'a1 c2', black: 'a5 c4', moves: 'c2-c3' }));
  expect([makeMove(move), estimate]).toEqual(['c4xc2', { result: 'ahead' }]);
  const game = kingGame({ white: 'a1 c2', black: 'a5 c4', moves: 'c2-c3 c4xc2' });
  expect(estimateGame(game)).toMatchObject([
    { number: 1, side: 'white', outlook: { result: 'behind' }, better: { outlook: { result: 'level' } } },
    { number: 2, side: 'black', outlook: { result: 'ahead' } },
  ]);
});
