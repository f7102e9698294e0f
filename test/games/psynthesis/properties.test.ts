import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  act,
  cellsOf,
  formatMove,
  legalActions,
  moveOf,
  PHASES,
  parseMove,
  play,
} from '../../../src/games/psynthesis/index.js';
import { passiveLimit } from '../../../src/games/psynthesis/prices.js';
import { pick, seededRandom } from '../../../src/games/random.js';
import { isRefusal } from '../../../src/games/refusal.js';
import { accepted, gamesOfSize, SIZES, turnsOf } from './support.js';

const movesOf = ({ game, actions }) =>
  (game.phase === 'prepare' ? ['prepare'] : PHASES.slice(1)).map((phase) => ({ phase, move: moveOf(phase, actions) }));

describe.each(SIZES)('in random games of size %i', (size) => {
  const forEachTurn = (check) =>
    fc.assert(
      fc.property(gamesOfSize(size), (settings) => {
        const random = seededRandom(settings.seed);
        for (const turn of turnsOf(settings)) check(turn, random);
      }),
      { numRuns: 6 },
    );

  test('no count goes negative, and no passive supply overflows', () => {
    forEachTurn(({ after }) => {
      for (const { energy, points, active, passive } of Object.values(after.players)) {
        expect(Math.min(energy, points, ...active, ...passive)).toBeGreaterThanOrEqual(0);
        expect(passive.every((count, pieceSize) => count <= passiveLimit(size, pieceSize))).toBe(true);
      }
    });
  });

  test('a refused move changes nothing, though it starts with legal actions', () => {
    forEachTurn((turn) => {
      let { game } = turn;
      for (const { phase, move } of movesOf(turn)) {
        const spoilers = { activate: { kind: phase, size: size + 1 }, plant: { kind: phase, from: 'a1', to: 'a1' } };
        const spoiler = spoilers[phase] ?? { kind: phase, cell: 'z1' };
        const before = structuredClone(game);
        expect(isRefusal(play(game, moveOf(phase, phase === 'prepare' ? [spoiler] : [...turn.actions, spoiler])))).toBe(
          true,
        );
        expect(game).toEqual(before);
        game = accepted(play(game, move));
      }
    });
  });

  test('every offered action is accepted, and no other', () => {
    forEachTurn(({ game, actions }, random) => {
      const now = game.phase === 'prepare' || !actions[0] ? game : accepted(act(game, actions[0]));
      const offered = legalActions(now);
      expect(offered.filter((action) => isRefusal(act(now, action)))).toEqual([]);
      const cells = cellsOf(size);
      const from = pick(Object.keys(now.pieces).concat('a1'), random);
      const others = cells.flatMap((cell) => [
        { kind: 'prepare', cell },
        { kind: 'grow', cell },
        { kind: 'plant', from, to: cell },
      ]);
      expect(offered).toEqual(expect.arrayContaining(others.filter((action) => !isRefusal(act(now, action)))));
    });
  });

  test('both notations round-trip', () => {
    forEachTurn((turn) => {
      for (const { phase, move } of movesOf(turn)) {
        expect(parseMove(formatMove(move), phase, size)).toEqual(move);
        expect(parseMove(formatMove(move, 'coordinates'), phase, size)).toEqual(move);
      }
    });
  });

  test('single actions and whole moves give the same state', () => {
    forEachTurn((turn) => {
      expect(movesOf(turn).reduce((game, { move }) => accepted(play(game, move)), turn.game)).toEqual(turn.after);
    });
  });
});
