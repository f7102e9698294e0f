import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALL_VARIANTS,
  afterMove,
  felliRules,
  historyOf,
  legalMoves,
  makeMove,
  outcomeOf,
  POINTS,
  play,
  playedMove,
  playFromTo,
  pointsOf,
  sizeOf,
} from '../../../src/games/felli/index.js';
import { gameOf, randomGame, SHUFFLE } from './games.js';

const anyGame = fc
  .tuple(fc.constantFrom(...ALL_VARIANTS), fc.nat())
  .map(([variant, seed]) => randomGame(variant, seed));
const CHAIN = { variant: 'forced', white: 'a1 e1', black: 'b2 d4 a5' };

describe('moves', () => {
  test('a piece steps in any direction, and in simple may decline a capture', () => {
    const moves = legalMoves(gameOf({ white: 'c3', black: 'c4' })).map(makeMove);
    expect(moves.sort()).toEqual(['c3-b2', 'c3-b4', 'c3-c2', 'c3-d2', 'c3-d4', 'c3xc5']);
  });

  test('a chain is one turn, and takes every piece that it jumps', () => {
    const { position } = gameOf({ ...CHAIN, moves: 'a1xc3xe5' });
    expect([pointsOf(position.white), pointsOf(position.black), position.turn]).toEqual([
      ['e1', 'e5'],
      ['a5'],
      'black',
    ]);
  });

  test('a chain may end where it began', () => {
    const game = gameOf({ variant: 'forced', white: 'a1', black: 'b2 d2 c1 c5', moves: 'a1xc3xe1xa1' });
    expect([pointsOf(game.position.white), pointsOf(game.position.black)]).toEqual([['a1'], ['c5']]);
  });

  test.each([
    ['unreadable', {}, 'hello'],
    ['unreadable', {}, ''],
    ['no-such-point', {}, 'b1-c3'],
    ['incomplete', {}, 'b2'],
    ['incomplete', {}, 'b2-b2'],
    ['no-piece', {}, 'c3-c4'],
    ['not-your-piece', {}, 'b4-c3'],
    ['not-on-a-line', {}, 'a1-c2'],
    ['not-on-a-line', { white: 'c2', black: 'c3' }, 'c2xd4'],
    ['too-far', { white: 'a1', black: 'c5' }, 'a1-d4'],
    ['occupied', {}, 'a1-b2'],
    ['occupied', { white: 'a1', black: 'b2 c3' }, 'a1xc3'],
    ['nothing-to-jump', {}, 'a1xc3'],
    ['nothing-to-jump', { white: 'a1', black: 'c5' }, 'a1xc3'],
    ['one-move-only', { ...CHAIN, variant: 'simple' }, 'a1xc3xe5'],
    ['one-move-only', CHAIN, 'a1xc3-c4'],
    ['capture-compulsory', CHAIN, 'e1-d2'],
    ['chain-unfinished', CHAIN, 'a1xc3'],
    ['wrong-sign', {}, 'b2xc3'],
    ['wrong-sign', CHAIN, 'a1-c3-e5'],
    ['game-over', { white: 'a1', black: 'b2', moves: 'a1xc3' }, 'c3-c4'],
  ])('refuses as %s: %j, %s', (reason, setup, move) => {
    expect(play(gameOf(setup), move).refused).toBe(reason);
  });

  test('a refusal offers the way out', () => {
    expect(play(gameOf(CHAIN), 'e1-d2').message).toBe('A capture is compulsory: play `a1xc3xe5`.');
  });

  test.each([
    [' A 1 ', 'C3 e5'],
    ['a1', 'c3xe5'],
    ['a1', '×c3,e5'],
    ['ａ１', 'e5'],
    ['a1', 'a1xc3xe5'],
    ['a1xc3xe5', 'e5'],
    ['a1xc3xe5', 'a1xc3xe5'],
  ])('a typed move forgives %j to %j', (from, to) => {
    expect(playFromTo(gameOf(CHAIN), from, to).moves).toEqual(['a1xc3xe5']);
  });

  test('a last point that two chains share is not guessed at', () => {
    const game = gameOf({ variant: 'forced', white: 'a1', black: 'b2 d2 c1 c5' });
    expect(playFromTo(game, 'a1', 'a1').message).toMatch(/More than one chain.*a1xe1xc3xa1.*a1xc3xe1xa1/);
  });
});

describe('endings', () => {
  test('a player with no piece loses', () => {
    expect(outcomeOf(gameOf({ white: 'a1', black: 'b2', moves: 'a1xc3' }))).toEqual({
      winner: 'white',
      reason: 'no-pieces',
    });
  });

  test('a player with no move loses', () => {
    const game = gameOf({ moves: 'b2-c3 d4xb2 d2-c3 e5-d4 c3-d2 d4-c3' });
    expect(outcomeOf(game)).toEqual({ winner: 'black', reason: 'no-moves' });
  });

  test('the third time a position stands is a draw, and the start counts', () => {
    const stages = historyOf(gameOf({ white: 'a1', black: 'a5', moves: `${SHUFFLE} ${SHUFFLE}` }));
    expect(stages.map(outcomeOf)).toEqual([...Array(8), { winner: null, reason: 'repetition' }]);
  });

  test('the same pieces with the other player to move are another position', () => {
    const moves = `a1-c1 a5-c5 c1-c2 c5-a5 c2-b2 a5-c5 b2-c2 c5-c4 c2-c1 c4-b4 c1-a1 b4-a5`;
    expect(outcomeOf(gameOf({ white: 'a1', black: 'a5', moves }))).toBeUndefined();
  });

  test('the 50th quiet turn draws, unless it wins or captures', () => {
    const late = (game, turns) => ({ ...game, quiet: Array.from({ length: turns }, (_, index) => index) });
    const game = gameOf({ moves: 'b2-c3 d4xb2 d2-c3 e5-d4 c3-d2' });
    expect(outcomeOf(play(late(game, 48), 'c5-e5'))).toBeUndefined();
    expect(outcomeOf(play(late(game, 49), 'c5-e5'))).toEqual({ winner: null, reason: 'no-captures' });
    expect(outcomeOf(play(late(game, 49), 'd4-c3'))).toEqual({ winner: 'black', reason: 'no-moves' });
    expect(outcomeOf(play(late(gameOf({ moves: 'b2-c3' }), 49), 'd4xb2'))).toBeUndefined();
  });
});

describe('any game', () => {
  test('accepts each move that it offers, and loses just the jumped pieces', () => {
    fc.assert(
      fc.property(anyGame, (stages) => {
        for (const game of stages.filter((_, index) => index % 5 === 0)) {
          for (const move of legalMoves(game)) {
            const next = play(game, makeMove(move).toUpperCase());
            expect(next).toEqual(afterMove(game, move));
            expect(playedMove(makeMove(move))).toEqual(move);
            const pieces = ({ position }) => sizeOf(position.white | position.black);
            expect(pieces(game) - pieces(next)).toBe(move.captured ? move.path.length - 1 : 0);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  test('survives storage, and follows from its record', () => {
    fc.assert(
      fc.property(anyGame, (stages) => {
        const game = stages.at(-1);
        expect(felliRules.stateSchema.parse(JSON.parse(JSON.stringify(game)))).toEqual(game);
        expect(historyOf(felliRules.record(game))).toEqual(stages);
      }),
      { numRuns: 30 },
    );
  });

  test('plays any text as a legal move or refuses it, and is left unchanged', () => {
    const path = fc.array(fc.constantFrom(...POINTS), { maxLength: 4 }).map((points) => points.join('x'));
    fc.assert(
      fc.property(anyGame, fc.nat(), fc.oneof(path, fc.string({ unit: 'binary' })), (stages, index, text) => {
        const game = stages[index % stages.length];
        const before = structuredClone(game);
        const next = play(game, text);
        if ('refused' in next) expect(next.message).not.toMatch(/undefined|play \./);
        else expect(legalMoves(game).map(makeMove)).toContain(next.moves.at(-1));
        expect(game).toEqual(before);
      }),
      { numRuns: 500 },
    );
  });
});
