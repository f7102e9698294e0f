import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isKing, POINTS, pieceAt } from '../../src/games/felli/board.js';
import { legalMoves } from '../../src/games/felli/game.js';
import { ALL_VARIANTS } from '../../src/games/felli/moves.js';
import { pick, seededRandom } from '../../src/games/random.js';
import { ENGLISH } from '../../src/games/words.js';
import { framesOf, pieceOn } from '../../web/board/felli/frames.js';
import { geometryOf, neighbour } from '../../web/board/felli/geometry.js';
import { targetsOf, touch } from '../../web/board/felli/touch.js';
import { randomGame } from '../games/felli/games.js';

const games = fc
  .tuple(fc.constantFrom(...ALL_VARIANTS), fc.nat(), fc.nat())
  .map(([variant, seed, stage]) => pick(randomGame(variant, seed), seededRandom(stage)));

test('the last frame of any game shows its position, kings too, and each taken piece has a place of its own', () => {
  fc.assert(
    fc.property(games, (game) => {
      const frame = framesOf(game).at(-1);
      expect(POINTS.map((point) => [pieceOn(frame, point)?.side, pieceOn(frame, point)?.isKing ?? false])).toEqual(
        POINTS.map((point) => [pieceAt(game.position, point), isKing(game.position, point)]),
      );
      const places = frame.pieces.map(({ side, point, takenAs }) => (takenAs === undefined ? point : side + takenAs));
      expect(new Set(places).size).toBe(12);
    }),
  );
});

test('touching its points in turn makes each legal move, and any other touch makes a legal one or says why not', () => {
  fc.assert(
    fc.property(games, (game) => {
      const legal = legalMoves(game);
      for (const move of legal) {
        for (const [index, point] of move.path.entries()) {
          const path = move.path.slice(0, index);
          if (index > 0) expect(targetsOf(game, path).map((target) => target.point)).toContain(point);
          expect(touch(game, path, point)).toEqual(
            index === move.path.length - 1 ? { move } : { path: [...path, point] },
          );
          for (const meant of POINTS.map((other) => touch(game, path, other))) {
            if (meant.move) expect(legal).toContainEqual(meant.move);
            if (meant.fault) expect(ENGLISH(meant.fault)).toMatch(/\w\W*\.$/);
          }
        }
      }
    }),
    { numRuns: 40 },
  );
});

test.each([1, -1] as const)('the arrow keys reach every point, facing %i', (facing) => {
  const geometry = geometryOf(1.3, facing);
  const ways = [-1, 1].flatMap((by) => [
    { x: by, y: 0 },
    { x: 0, y: by },
  ]);
  const reached = new Set(['c3']);
  for (const point of reached) for (const way of ways) reached.add(neighbour(geometry, point, way) ?? point);
  expect([...reached].sort()).toEqual([...POINTS].sort());
  expect(neighbour(geometry, 'c3', { x: 0, y: -1 })).toBe(facing === 1 ? 'c4' : 'c2');
});
