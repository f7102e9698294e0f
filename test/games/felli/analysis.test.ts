import { describe, expect, test } from 'vitest';
import { solutionOf } from '../../../src/commands/felli/solution.js';
import {
  acceptsDraw,
  afterMove,
  bestMoves,
  chooseMove,
  LEVELS,
  legalMoves,
  makeMove,
  outcomeOf,
  outlookOf,
  rateMoves,
  reviewGame,
  sizeOf,
  turnsToEnd,
  VARIANTS,
} from '../../../src/games/felli/index.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { gameOf, randomGame } from './games.js';

const simple = solutionOf('simple');
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Plays out every line by the rules themselves, up to the next capture. Odd is a win for the mover. */
function turnsByBruteForce(game, solution) {
  const outcome = outcomeOf(game);
  if (outcome) return outcome.winner ? 0 : Infinity;
  if (game.quiet.length === 0) return turnsToEnd(solution, game.position);
  const lines = legalMoves(game).map((move) => 1 + turnsByBruteForce(afterMove(game, move), solution));
  const wins = lines.filter((turns) => turns % 2 === 1);
  return wins.length > 0 ? Math.min(...wins) : Math.max(...lines);
}

/** The same game with its quiet turns so far made up to `turns`. */
const late = (game, turns) => ({ ...game, quiet: [...seeds(turns - game.quiet.length), ...game.quiet] });

describe('the draw rules', () => {
  test.each(VARIANTS)('in %s, outlooks agree with playing out every line', (variant) => {
    const solution = solutionOf(variant);
    const games = seeds(40)
      .flatMap((seed) => randomGame(variant, seed))
      .filter((game, index) => !outcomeOf(game) && game.quiet.length < 45 && index % 4 === 0)
      .map((game, index) => late(game, 45 + (index % 5)));
    const turns = games.map((game) => outlookOf(game, solution).turns ?? Infinity);
    expect(turns).toEqual(games.map((game) => turnsByBruteForce(game, solution)));
    const changed = games.filter((game, index) => turns[index] !== turnsToEnd(solution, game.position));
    expect(changed.length).toBeGreaterThan(10);
  });

  test('perfect wins round a position that has stood twice', () => {
    const detours = seeds(300)
      .flatMap((seed) => randomGame('simple', seed))
      .filter((game) => {
        const turns = turnsToEnd(simple, game.position);
        const repeats = legalMoves(game)
          .map((move) => afterMove(game, move))
          .some((next) => turnsToEnd(simple, next.position) === turns - 1 && outcomeOf(next)?.reason === 'repetition');
        return repeats && outlookOf(game, simple).result === 'win';
      });
    expect(detours.length).toBeGreaterThan(3);
    for (const game of detours) {
      const end = playOut(game, () => 'perfect');
      expect(outcomeOf(end).winner).toBe(game.position.turn);
      expect(end.moves.length - game.moves.length).toBe(outlookOf(game, simple).turns);
    }
  });

  test('perfect saves a lost position by repeating one', () => {
    const game = gameOf({ white: 'a1', black: 'a5 c5 e5 c4', moves: 'a1-c1 a5-b4 c1-a1 b4-a5 a1-c1 a5-b4 c1-a1' });
    const lost = gameOf({ white: 'a5 c5 e5 c4', black: 'a1', moves: 'a5-b4 a1-c1 b4-a5 c1-a1 a5-b4 a1-c1 b4-a5' });
    expect(outlookOf(game, simple).result).toBe('win');
    expect(turnsToEnd(simple, lost.position) % 2).toBe(0);
    expect(outcomeOf(playOut(lost, () => 'perfect')).reason).toBe('repetition');
  });
});

function playOut(start, levelOf, random = seededRandom(1)) {
  const solution = solutionOf(start.settings.variant);
  let game = start;
  while (!outcomeOf(game)) {
    const level = levelOf(game.position.turn);
    game = afterMove(game, level ? chooseMove(game, level, solution, random) : pick(legalMoves(game), random));
  }
  return game;
}

describe('the computer', () => {
  test.each(VARIANTS)('perfect gets at least what it foresaw, and as fast, in %s', (variant) => {
    for (const seed of seeds(60)) {
      const game = pick(randomGame(variant, seed).slice(0, -1), seededRandom(seed));
      const { result, turns } = outlookOf(game, solutionOf(variant));
      const side = game.position.turn;
      const end = playOut(game, (turn) => (turn === side ? 'perfect' : [undefined, 'hard'][seed % 2]));
      if (result === 'draw') expect([side, null]).toContain(outcomeOf(end).winner);
      if (result !== 'win') continue;
      expect(outcomeOf(end).winner).toBe(side);
      expect(end.moves.length - game.moves.length).toBeLessThanOrEqual(turns);
    }
  });

  test('in a drawn position, perfect leaves the most losing replies', () => {
    const drawn = seeds(30)
      .flatMap((seed) => randomGame('simple', seed))
      .filter((game) => !outcomeOf(game) && outlookOf(game, simple).result === 'draw');
    const choices = drawn.map((game) => {
      const traps = ({ move }) =>
        rateMoves(afterMove(game, move), simple).filter(({ outlook }) => outlook.result === 'loss').length;
      const all = rateMoves(game, simple).filter(({ outlook }) => outlook.result === 'draw');
      expect(new Set(bestMoves(game, simple).map(traps))).toEqual(new Set([Math.max(...all.map(traps))]));
      return new Set(all.map(traps)).size;
    });
    expect(Math.max(...choices)).toBeGreaterThan(2);
  });

  test.each(LEVELS)('%s takes a win on the spot, and plays the same for the same seed', (level) => {
    const game = gameOf({ moves: 'b2-c3 d4xb2 d2-c3 e5-d4 c3-d2' });
    expect(makeMove(chooseMove(game, level, simple, seededRandom(1)))).toBe('d4-c3');
    expect(playOut(gameOf(), () => level)).toEqual(playOut(gameOf(), () => level));
  });

  test('easy takes a free piece', () => {
    const game = gameOf({ white: 'a1 e1 c1', black: 'b2 a5 c5' });
    const left = seeds(20).map((seed) => afterMove(game, chooseMove(game, 'easy', simple, seededRandom(seed))));
    expect(left.map(({ position }) => sizeOf(position.black))).toEqual(Array(20).fill(2));
  });

  test('it accepts a draw when lost, and in a level game only after 30 turns', () => {
    const whiteWins = gameOf({ white: 'a1', black: 'b2' });
    expect(['white', 'black'].map((side) => acceptsDraw(whiteWins, side, simple))).toEqual([false, true]);
    expect(acceptsDraw(gameOf(), 'black', simple)).toBe(false);
    expect(acceptsDraw({ ...gameOf(), moves: Array(30).fill('a1-c1') }, 'black', simple)).toBe(true);
  });
});

describe('a review', () => {
  test('finds no fault in perfect play', () => {
    const game = playOut(gameOf({ variant: 'forced' }), () => 'perfect');
    const turns = reviewGame(game, solutionOf('forced'));
    expect(turns.map(({ outlook }) => outlook.turns)).toEqual(seeds(31).map((index) => 31 - index));
    expect(turns.filter(({ better }) => better)).toEqual([]);
  });

  test('marks just the turns at which the result changed, with a move that keeps it', () => {
    const stages = randomGame('simple', 3);
    const flipped = { win: 'loss', draw: 'draw', loss: 'win' };
    const turns = reviewGame(stages.at(-1), simple);
    for (const { number, better } of turns) {
      const [before, after] = [number - 1, number].map((index) => outlookOf(stages[index], simple).result);
      expect(better?.outlook.result).toBe(before === flipped[after] ? undefined : before);
    }
    expect(turns.some(({ better }) => better)).toBe(true);
  });
});
