import type { Pairing } from './table.js';

export const allPlayAllRounds = (size: number): number => (size % 2 === 1 ? size : size - 1);

/**
 * The circle method: everyone meets once, and moves first as often as second, give or take a game. Round `index`
 * folds the circle at that entrant, who meets the one outside it or, in an odd field, has the bye.
 */
export function allPlayAllPairings(size: number, index: number): Pairing[] {
  const circle = allPlayAllRounds(size);
  const pairs = Array.from({ length: (circle - 1) / 2 }, (_, step) => {
    const [ahead, behind] = [(index + step + 1) % circle, (index + circle - step - 1) % circle];
    return step % 2 === 0 ? { first: ahead, second: behind } : { first: behind, second: ahead };
  });
  if (circle === size) return [...pairs, { first: index, second: null }];
  return [index % 2 === 0 ? { first: index, second: circle } : { first: circle, second: index }, ...pairs];
}
