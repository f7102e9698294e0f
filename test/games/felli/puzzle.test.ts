import { expect, test } from 'vitest';
import { dailyFelli } from '../../../src/commands/felli/modes.js';
import { puzzleBook, solutionOf } from '../../../src/commands/felli/solution.js';
import { makeMove, PUZZLE_LENGTHS, puzzleOfDay, rateMoves, weekdayOf } from '../../../src/games/felli/index.js';

const MONDAY = Date.UTC(2024, 0, 1) / 86_400_000;
const weeks = (count, weekday, seed) =>
  Array.from({ length: count }, (_, week) => puzzleOfDay(puzzleBook(), MONDAY + weekday + 7 * week, seed));

test.each([0, 1, 2, 3, 4, 5, 6])('weekday %i has over a year of puzzles, each with one winning move', (weekday) => {
  expect(weekdayOf(MONDAY + weekday)).toBe(weekday);
  const games = weeks(80, weekday, 7);
  expect(new Set(games.map(({ position }) => JSON.stringify(position))).size).toBe(80);
  for (const game of games) {
    const wins = rateMoves(game, solutionOf('simple')).filter(({ outlook }) => outlook.result === 'win');
    expect(wins).toHaveLength(1);
    expect(PUZZLE_LENGTHS[weekday]).toContain((wins[0].outlook.turns + 1) / 2);
  }
});

test('the win gets longer through the week', () => {
  expect(PUZZLE_LENGTHS.flat()).toEqual([...new Set(PUZZLE_LENGTHS.flat())].sort((one, other) => one - other));
});

test('a seed fixes the order, and another seed gives another', () => {
  expect(weeks(3, 0, 1)).toEqual(weeks(3, 0, 1));
  expect(weeks(3, 0, 1)).not.toEqual(weeks(3, 0, 2));
});

test("a puzzle's view gives the outlook, and the winning move only after a slip", () => {
  const table = dailyFelli.mode.deal({ day: 20_800 }, 7);
  const [best, slip] = rateMoves(table.game, solutionOf('simple'));
  const [winning, played] = [makeMove(best.move), makeMove(slip.move)];
  expect(dailyFelli.mode.view(table).puzzle.outlook).toEqual(best.outlook);
  expect(JSON.stringify(dailyFelli.mode.view(table).puzzle)).not.toContain(winning);
  expect(dailyFelli.mode.view({ ...table, slip: played }).puzzle.slip).toEqual({ played, winning });
});
