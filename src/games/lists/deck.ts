// Deals a list's words so that none comes again until all have been played.
import { below, type Random, seededRandom, shuffled } from '../random.js';

/** The order of one pass through a list, and how far it has got. */
export interface Deck {
  readonly seed: number;
  readonly dealt: number;
}

export const newDeck = (random: Random): Deck => ({ seed: below(2 ** 32, random), dealt: 0 });

/** Different items: `count` of them, or all if there are fewer. */
export function deal<Item>(
  items: readonly Item[],
  { seed, dealt }: Deck,
  count: number,
  random: Random,
): { hand: Item[]; deck: Deck } {
  const hand = shuffled(items, seededRandom(seed)).slice(dealt, dealt + count);
  const lacking = Math.min(count, items.length) - hand.length;
  if (lacking === 0) return { hand, deck: { seed, dealt: dealt + hand.length } };
  // The next pass must not begin with what this one ends on.
  for (;;) {
    const next = deal(items, newDeck(random), lacking, random);
    if (!next.hand.some((item) => hand.includes(item))) return { hand: [...hand, ...next.hand], deck: next.deck };
  }
}
