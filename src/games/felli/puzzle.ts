import { seededRandom, shuffled } from '../random.js';
import { type Position, pointsOf, positionKey, positionOfKey } from './board.js';
import { type Game, startGame } from './game.js';
import { movesIn, positionAfter } from './moves.js';
import { forEachPosition, type Solution, turnsToEnd } from './solver.js';

/** For each day from Monday to Sunday, how many of the player's own moves the fastest win may take. */
export const PUZZLE_LENGTHS: readonly (readonly number[])[] = [[2], [3, 4], [5], [6], [7], [8], [9, 10]];

/** For each day from Monday to Sunday, the keys of its positions. */
export type PuzzleBook = readonly (readonly number[])[];

/** With fewer moves to choose from, guessing would do. */
const FEWEST_CHOICES = 4;

function hasOneHiddenWin(position: Position, solution: Solution): boolean {
  const moves = movesIn(position, 'simple');
  const [win, another] = moves.filter((move) => turnsToEnd(solution, positionAfter(position, move)) % 2 === 0);
  // The only capture on the board is the first thing that anyone tries.
  const isObvious = win?.captured && moves.filter((move) => move.captured).length === 1;
  return moves.length >= FEWEST_CHOICES && !another && !isObvious;
}

/** Every position of `simple` that makes a puzzle: White wins, with just one first move. They are rare. */
export function findPuzzles(solution: Solution): PuzzleBook {
  const book = PUZZLE_LENGTHS.map((): number[] => []);
  forEachPosition((white, black) => {
    const position: Position = { white, black, turn: 'white' };
    const length = (turnsToEnd(solution, position) + 1) / 2;
    const page = book[PUZZLE_LENGTHS.findIndex((lengths) => lengths.includes(length))];
    if (page && hasOneHiddenWin(position, solution)) page.push(positionKey(position));
  });
  return book;
}

/** From 0 for Monday to 6 for Sunday. Days count from 1 January 1970, a Thursday. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}

/** A day's puzzle. Each seed goes through a weekday's puzzles in its own order, and meets them all before any again. */
export function puzzleOfDay(book: PuzzleBook, day: number, seed: number): Game {
  const page = shuffled(book[weekdayOf(day)] ?? [], seededRandom(seed));
  const key = page[Math.floor(day / 7) % page.length];
  if (key === undefined) throw new RangeError('The puzzle book has an empty page');
  const { white, black, turn } = positionOfKey(key);
  return startGame({ variant: 'simple', first: turn, setup: { white: pointsOf(white), black: pointsOf(black) } });
}
