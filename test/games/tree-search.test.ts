import { describe, expect, test, vi } from 'vitest';
import rules from '../../examples/connect-four/rules.js';
import { pick, seededRandom } from '../../src/games/random.js';
import { SEARCH_LEVELS, searchMove } from '../../src/games/tree-search.js';

const after = (moves: string) => [...moves].reduce((state, move) => rules.play(state, move), rules.start({}));
const SEEDS = [1, 2, 3, 4, 5];

describe('searchMove', () => {
  test.each(SEARCH_LEVELS)('%s takes a win in one', (level) => {
    expect(searchMove(rules, after('121212'), level, seededRandom(1))).toBe('1');
  });

  test.each(['medium', 'hard'])('%s blocks a loss in one', (level) => {
    expect(searchMove(rules, after('17273'), level, seededRandom(1))).toBe('4');
  });

  test('gives the same move for the same seed, and others for other seeds', () => {
    const moves = () => SEEDS.map((seed) => searchMove(rules, after(''), 'easy', seededRandom(seed)));
    expect(moves()).toEqual(moves());
    expect(new Set(moves()).size).toBeGreaterThan(1);
  });

  test('ends on an endless game, after a fixed number of plays', () => {
    const play = vi.fn((count) => count + 1);
    const endless = { play, turn: (count) => ['a', 'b'][count % 2], outcome() {}, legal: () => ['left', 'right'] };
    expect(searchMove(endless, 0, 'medium', seededRandom(1))).toMatch(/^(left|right)$/);
    expect(play).toHaveBeenCalledTimes(4000);
  });

  test.each(SEARCH_LEVELS)('%s knows who chooses next when a side moves twice', (level) => {
    const choice = { one: { winner: 'a' }, two: { winner: 'b' }, three: { winner: 'b' } };
    const tree = {
      turn: 'a',
      moves: { pass: { turn: 'b', moves: choice }, draw: { winner: null }, again: { turn: 'a', moves: choice } },
    };
    const game = {
      play: ({ moves }, move) => moves[move],
      turn: ({ turn }) => turn,
      outcome: (node) => (node.moves ? undefined : node),
      legal: ({ moves }) => Object.keys(moves),
    };
    for (const seed of SEEDS) expect(searchMove(game, tree, level, seededRandom(seed))).toBe('again');
  });

  test('throws if the rules refuse a move that they call legal', () => {
    const wrong = { ...rules, legal: () => ['8'] };
    expect(() => searchMove(wrong, after(''), 'easy', seededRandom(1))).toThrow('8 was refused: no-such-column');
  });

  test.each(SEEDS)('medium beats random play with seed %i', (seed) => {
    const random = seededRandom(seed);
    const side = rules.sides[seed % 2];
    let state = after('');
    while (!rules.outcome(state)) {
      const searches = rules.turn(state) === side;
      state = rules.play(
        state,
        searches ? searchMove(rules, state, 'medium', random) : pick(rules.legal(state), random),
      );
    }
    expect(rules.outcome(state).winner).toBe(side);
  });
});

describe('connect four', () => {
  test.each([
    ['across, closed in the middle', '1122443', 'red'],
    ['upwards', '12121232', 'yellow'],
    ['rising', '12233434474', 'red'],
    ['falling', '76655454414', 'red'],
  ])('is won by four %s', (_, moves, winner) => {
    expect(rules.outcome(after(moves.slice(0, -1)))).toBeUndefined();
    expect(rules.outcome(after(moves))).toEqual({ winner, reason: 'four-in-a-line' });
    expect(rules.legal(after(moves))).toEqual([]);
  });

  test('is drawn on a full board', () => {
    const state = after('111111222222333333544444455555666666777777');
    expect(rules.outcome(state)).toEqual({ winner: null, reason: 'full-board' });
  });

  test.each([
    ['', '8', 'no-such-column', 'There is no column `8`. Choose one from 1 to 7.'],
    ['111111', '1', 'full-column', 'Column 1 is full. Choose another.'],
    ['1212121', '3', 'game-over', 'This game is over.'],
  ])('after %j refuses %s as %s', (moves, move, refused, message) => {
    expect(rules.play(after(moves), move)).toMatchObject({ refused, message });
  });

  test('is stored as JSON, and gives its record and its report', () => {
    const state = rules.stateSchema.parse(JSON.parse(JSON.stringify(after('111111'))));
    expect(state).toEqual(after('111111'));
    expect(rules.record(state)).toEqual({ settings: {}, moves: [...'111111'] });
    expect(rules.report(state).running).toEqual({ legal: [...'234567'] });
  });
});
