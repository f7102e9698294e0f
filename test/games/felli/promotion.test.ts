import { describe, expect, test } from 'vitest';
import { solutionOf } from '../../../src/commands/felli/solution.js';
import { positionKey } from '../../../src/games/felli/board.js';
import {
  chooseMove,
  felliRules,
  hintFor,
  legalMoves,
  makeMove,
  outcomeOf,
  play,
  pointsOf,
  reviewGame,
  solve,
} from '../../../src/games/felli/index.js';
import { movesWithKings } from '../../../src/games/felli/moves.js';
import { forEachPosition } from '../../../src/games/felli/solver.js';
import { gameOf, KING_GAME, kingGame, sequenceCounts } from './games.js';

const kingsAfter = (setup) => pointsOf(kingGame(setup).position.kings).join(' ');
const KING = { white: 'a1', black: 'c5', kings: 'a1' };

test('there are as many move sequences of 1 to 10 turns as a separate program counts', () => {
  expect(sequenceCounts('promotion', 10)).toEqual([3, 3, 9, 39, 160, 672, 2850, 13952, 67211, 353170]);
});

test('no position has more than 21 moves', () => {
  let most = 0;
  forEachPosition((mine, theirs) => {
    most = Math.max(most, movesWithKings(mine, theirs, mine).length);
  });
  expect(most).toBe(21);
});

describe('a king', () => {
  test.each([
    ['is made by a step', { white: 'b4', black: 'c1', moves: 'b4-a5 c1-e1' }, 'a5 e1'],
    ['is made by a jump', { white: 'c3', black: 'd4 c1', moves: 'c3xe5' }, 'e5'],
    ['is not made in the middle of the far row', { white: 'c4', black: 'c2', moves: 'c4-c5 c2-c1' }, ''],
    ['is not made in its own corner', { white: 'c1', black: 'c5', moves: 'c1-a1 c5-a5' }, ''],
    ['stays one as it slides and jumps', { ...KING, moves: 'a1-c3 c5-c4 c3xc5' }, 'c5'],
    ['is taken like any piece', { ...KING, moves: 'a1-c3 c5-c4 c3-d4 c4-c3 d4-c4 c3xc5' }, ''],
  ])('%s', (_, setup, kings) => {
    expect(kingsAfter(setup)).toBe(kings);
  });

  test('slides as far as the points are empty, and captures only from beside its prey', () => {
    const moves = legalMoves(kingGame({ white: 'a1', black: 'd4 c1', kings: 'a1' })).map(makeMove);
    expect(moves.sort()).toEqual(['a1-b2', 'a1-c3', 'a1xe1']);
  });

  test('makes a position another one, for the draw by repetition', () => {
    const game = kingGame({ white: 'b4', black: 'c1', moves: 'b4-a5 c1-c2 a5-b4 c2-c1 b4-c4 c1-c2 c4-b4 c2-c1' });
    expect([outcomeOf(game), game.quiet.filter((key) => key === positionKey(game.position)).length]).toEqual([
      undefined,
      1,
    ]);
  });
});

test.each([
  ['not-a-king', { ...KING, kings: '' }, 'a1-c3', /Only a king can slide.* landing on a5 or e5\. From a1 you can play/],
  ['not-a-king', { ...KING, kings: '' }, 'a1-e5', /the piece on a1 is not one/],
  ['blocked', { ...KING, black: 'd4' }, 'a1xe5', /The piece on d4 is in the way.*only by the short jump/],
  ['blocked', { ...KING, white: 'a1 b2' }, 'a1-c3', /The piece on b2 is in the way/],
  ['occupied', { ...KING, black: 'e5' }, 'a1-e5', /e5 is occupied/],
  ['not-on-a-line', KING, 'a1-c4', /not on a line/],
  ['nothing-to-jump', { white: 'a1 b2', black: 'c5' }, 'a1xc3', /no enemy piece on b2/],
  ['one-move-only', KING, 'a1-c3-c4', /one step, one slide or one jump/],
  ['wrong-sign', KING, 'a1xc3', /That slide is written `a1-c3`/],
  ['wrong-sign', { ...KING, black: 'b2' }, 'a1-c3', /That jump is written `a1xc3`/],
])('refuses as %s: %j, %s', (refused, setup, move, message) => {
  expect(play(kingGame(setup), move)).toMatchObject({ refused, message: expect.stringMatching(message) });
});

test('only this variant has kings, in its state, its report and its setup', () => {
  const moves = KING_GAME.split(' ').slice(0, 5).join(' ');
  const [simple, promotion] = [gameOf({ moves }), kingGame({ moves })];
  expect(felliRules.report(promotion).always).toEqual({ ...felliRules.report(simple).always, kings: ['e5'] });
  expect([simple.position, felliRules.report(simple).always].filter((part) => 'kings' in part)).toEqual([]);
  expect(felliRules.stateSchema.safeParse({ ...simple, position: promotion.position }).success).toBe(false);
  const faultOf = (variant, kings) =>
    felliRules.settingsSchema.safeParse({ variant, setup: { white: ['a1'], black: ['a5'], kings } }).error?.issues[0]
      .message;
  expect([faultOf('promotion', ['a1']), faultOf('promotion', ['c3']), faultOf('simple', ['a1'])]).toEqual([
    undefined,
    'each king must be one of the pieces',
    'only the variant promotion has kings',
  ]);
});

test("nothing that promises an exact answer gives one from another variant's solution", () => {
  const [game, solution] = [kingGame(), solutionOf('simple')];
  expect(() => solve('promotion')).toThrow(/not solved/);
  expect(() => hintFor(game, solution)).toThrow(/not solved/);
  expect(() => reviewGame(game, solution)).toThrow(/not solved/);
  expect(() => chooseMove(game, 'easy', solution, () => 0)).toThrow(/not solved/);
});
