/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

const GOLDEN_STEP = 0x9e3779b9;

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const second = Math.imul(first ^ (first >>> 15), 0x846ca68b);
  return (second ^ (second >>> 16)) >>> 0;
}

/** The same sequence for the same 32-bit seed, on every platform. Stored games depend on it: never change it. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed);
  return () => {
    counter = (counter + GOLDEN_STEP) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** A whole number from 0 to `limit - 1`. */
export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** One of the items, each as likely. The list must not be empty. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}

/** A copy of the list in random order, or only the first `count` of that. */
export function shuffled<Item>(items: readonly Item[], random: Random, count: number = items.length): Item[] {
  const remaining = [...items];
  return items.slice(0, count).flatMap(() => remaining.splice(below(remaining.length, random), 1));
}
