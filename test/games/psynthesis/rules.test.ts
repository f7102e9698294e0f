import { describe, expect, test } from 'vitest';
import {
  act,
  cellsOf,
  endTurn,
  IllegalStateError,
  legalActions,
  newGame,
  play,
  viewOf,
} from '../../../src/games/psynthesis/index.js';
import { harvestPoints } from '../../../src/games/psynthesis/prices.js';
import { accepted, afterMoves, playText, position } from './support.js';

const passes = (count) => Array.from({ length: count }, () => 'pass');

describe('a new game', () => {
  test.each([
    [1, 7, [0, 1], [2, 2]],
    [2, 19, [1, 3, 0], [3, 3, 2]],
    [3, 37, [2, 4, 1, 0], [4, 4, 3, 2]],
    [4, 61, [3, 6, 2, 1, 0], [5, 5, 4, 3, 2]],
    [5, 91, [4, 8, 3, 2, 1, 0], [6, 6, 5, 4, 3, 2]],
  ])('of size %i has %i cells and its supplies', (size, cells, active, passive) => {
    const game = newGame(size);
    expect(cellsOf(size)).toHaveLength(cells);
    expect(game).toMatchObject({ turn: 'red', phase: 'prepare', revolutions: 6 });
    expect(game.players.blue).toEqual({ energy: 0, points: 0, active, passive });
    expect(legalActions(game)).toHaveLength(6 * size);
  });

  test.each([
    [0, 1],
    [6, 1],
    [2.5, 1],
    [Number.NaN, 1],
    [3, 0],
    [3, 7],
  ])('cannot have size %d and %d revolutions', (size, revolutions) => {
    expect(() => newGame(size, revolutions)).toThrow(RangeError);
  });
});

describe('sunshine', () => {
  test('follows the last starting tree, from the lower left', () => {
    const game = afterMoves(newGame(1), 'a1', 'c2');
    expect([game.players.red.energy, game.players.blue.energy, game.phase]).toEqual([1, 1, 'activate']);
    expect(afterMoves(newGame(1), 'b1', 'c2').players.blue.energy).toBe(0);
  });

  test.each([
    ['a small tree shades a tall neighbour', { d3: 'b1', d4: 'r3' }, 0],
    ['a shadow is as long as its tree is tall', { d2: 'b2', d4: 'r3' }, 0],
    ['and no longer', { d1: 'b2', d4: 'r3' }, 3],
    ['own trees shade too, even from the shade', { d1: 'b1', d2: 'r2', d4: 'r3' }, 0],
    ['a seed shades nothing and earns nothing', { d3: 'r0', d4: 'r3' }, 3],
    ['a tree on the far side shades nothing', { d5: 'b3', d4: 'r2' }, 2],
  ])('%s', (_, pieces, energy) => {
    expect(afterMoves(position(3, pieces, { energy: 0 }), ...passes(6)).players.red.energy).toBe(energy);
  });
});

describe('a turn', () => {
  test('prices a batch one piece at a time, and may spend the last energy', () => {
    const game = afterMoves(position(3, {}, { energy: 2 + 2 + 2 + 3 }), '0+4');
    expect(game.players.red).toMatchObject({ energy: 0, active: [2, 8, 1, 0], passive: [4, 0, 3, 2] });
  });

  test('plants round corners', () => {
    expect(afterMoves(position(3, { a1: 'r2' }), 'pass', 'a1-b3').pieces.b3).toEqual({ owner: 'red', size: 0 });
  });

  test('returns a grown piece to the passive supply unless that is full', () => {
    const game = position(3, { a1: 'r0', a2: 'r0' }, { passive: [3, 4, 3, 2] });
    expect(afterMoves(game, 'pass', 'pass', 'a1 a2').players.red).toMatchObject({
      energy: 28,
      active: [2, 2, 1, 0],
      passive: [4, 4, 3, 2],
    });
  });

  test('harvests without an active piece, counting rings 0 and 1 apart', () => {
    const game = afterMoves(position(3, { d4: 'r3', d5: 'r3', d3: 'r3' }), 'pass', 'pass', 'd4 d5 d3');
    expect(game.players.red).toMatchObject({ points: 20 + 20 + 19, energy: 18 });
    expect(game.pieces).toEqual({});
  });

  test.each([
    [1, [20, 19, 19, 18, 18, 17]],
    [2, [18, 17, 17, 17, 16, 16]],
    [5, [12, 11, 11, 11, 11, 11]],
  ])('scores the harvests of ring %i as %j', (ring, points) => {
    expect(points.map((_, earlier) => harvestPoints(ring, earlier))).toEqual(points);
  });

  test('closes the earlier phases with a later kind of action', () => {
    const grown = accepted(act(position(3, { a1: 'r1', a4: 'r1' }), { kind: 'grow', cell: 'a1' }));
    expect(act(grown, { kind: 'plant', from: 'a4', to: 'b4' })).toMatchObject({ refused: 'wrong-phase' });
    expect(legalActions(grown)).toEqual([]);
  });
});

describe('an illegal move', () => {
  const forest = position(3, { a1: 'r1', a2: 'r0', a4: 'r2', g7: 'b1' }, { energy: 5, active: [1, 1, 1, 0] });
  test.each([
    ['must-prepare', newGame(3), ['pass']],
    ['not-outer-ring', newGame(3), ['d4']],
    ['occupied', newGame(3), ['a1', 'a1']],
    ['not-enough-energy', forest, ['0+3']],
    ['no-passive-piece', position(3, {}), ['0+0+0+3']],
    ['occupied', forest, ['pass', 'a1-a2']],
    ['wrong-distance', forest, ['pass', 'a4-a3']],
    ['wrong-distance', forest, ['pass', 'a2-a3']],
    ['not-your-piece', forest, ['pass', 'g7-g6']],
    ['no-active-piece', forest, ['pass', 'a1-b1 a4-c4']],
    ['cell-used', forest, ['1', 'a1-b1 a1-b2']],
    ['cell-used', forest, ['pass', 'a1-b1', 'a1']],
    ['cell-used', forest, ['pass', 'a1-b1', 'b1']],
    ['cell-used', forest, ['pass', 'pass', 'a2 a2']],
    ['not-your-piece', forest, ['pass', 'pass', 'd4']],
    ['no-active-piece', forest, ['pass', 'pass', 'a4']],
  ])('is refused as %s (case %#)', (reason, game, moves) => {
    expect(playText(afterMoves(game, ...moves.slice(0, -1)), moves.at(-1))).toMatchObject({ refused: reason });
  });

  test.each([
    ['wrong-phase', { kind: 'grow', cells: ['a1'] }],
    ['wrong-phase', { kind: 'prepare', cell: 'a3' }],
    ['no-such-size', { kind: 'activate', counts: [0, 0, 0, 0, 1] }],
    ['no-such-size', { kind: 'activate', counts: [0, 0, 0, 0, 0] }],
    ['bad-count', { kind: 'activate', counts: [-1] }],
    ['bad-count', { kind: 'activate', counts: [0.5] }],
    ['no-passive-piece', { kind: 'activate', counts: [2 ** 40] }],
  ])('that no parser made is refused as %s (case %#)', (reason, move) => {
    expect(play(position(3, { a1: 'r1' }), move)).toMatchObject({ refused: reason });
  });

  test.each(['z9', 'constructor', ''])('on the cell "%s" is off the board', (cell) => {
    expect(act(forest, { kind: 'grow', cell })).toMatchObject({ refused: 'off-board' });
  });
});

describe('the end', () => {
  const lastTurn = (red) => position(1, { a1: 'r1' }, red, { round: 5, turn: 'blue' });

  test.each([
    ['red', { points: 1, energy: 0 }],
    ['red', { points: 0, energy: 1 }],
    ['blue', { points: 0, energy: 0 }],
  ])('goes to %s when Red has %j, with no last sunshine', (result, red) => {
    expect(afterMoves(lastTurn(red), ...passes(3))).toMatchObject({ result, players: { red } });
  });

  test('comes at once by surrender or end, in any phase', () => {
    expect(afterMoves(newGame(2), 'surrender').result).toBe('blue');
    expect(afterMoves(position(2, {}), 'pass', 'end').result).toBe('ended');
  });

  test('makes any further move an illegal state', () => {
    const over = afterMoves(newGame(1), 'end');
    expect(() => play(over, { kind: 'pass' })).toThrow(IllegalStateError);
    expect(() => play(over, { kind: 'surrender' })).toThrow(IllegalStateError);
    expect(() => act(over, { kind: 'prepare', cell: 'a1' })).toThrow(IllegalStateError);
    expect(() => endTurn(over)).toThrow(IllegalStateError);
    expect(legalActions(over)).toEqual([]);
  });
});

describe('a view', () => {
  const game = position(2, { a1: 'r2', c3: 'b1' }, { passive: [3, 1, 0] }, { harvests: [0, 1, 0] });

  test('adds shadows, prices, incomes and harvest values', () => {
    const view = viewOf(game);
    expect(view.cells.filter((cell) => cell.shaded).map((cell) => cell.name)).toEqual(['b2', 'c3', 'd4']);
    expect(view.cells.filter((cell) => cell.shadedNext).map((cell) => cell.name)).toEqual(['a2', 'a3', 'c4']);
    expect(view.players.red).toMatchObject({ prices: [1, 3, undefined], nextIncome: 2 });
    expect(view).toMatchObject({ sun: 0, nextSun: 1, harvestValues: [20, 19, 18] });
  });

  test('cannot be changed, and leaves the game itself alone', () => {
    const view = viewOf(game);
    expect(() => view.players.red.active.push(1)).toThrow(TypeError);
    expect(() => Object.assign(view.pieces.a1, { size: 1 })).toThrow(TypeError);
    expect(() => Object.assign(view, { turn: 'blue' })).toThrow(TypeError);
    expect(Object.isFrozen(game.pieces.a1)).toBe(false);
  });
});

test('a harvest that is too dear is refused by that name', () => {
  const refusal = act(position(2, { a1: 'r2' }, { energy: 2 }), { kind: 'grow', cell: 'a1' });
  expect(refusal).toMatchObject({ message: 'Harvesting a1 costs 3 energy, and you have 2 left.' });
});
