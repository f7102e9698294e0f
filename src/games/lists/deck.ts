// Deals a list's words so that none comes again until all have been played.
import { below, type Random, seededRandom, shuffled } from '../random.js';

/** The order of one pass through a list, and how far it has got. */
export interface Deck {
  readonly seed: number;
  readonly dealt: number;
}

/** Enough to find an order that suits any small hand. For a large one there may be none. */
const MOST_SHUFFLES = 500;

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
  // The next pass should not begin with what this one ends on. If it has to, this hand plays those for both.
  const held = new Set(hand);
  for (let shuffles = 1; ; shuffles++) {
    const next = newDeck(random);
    const order = shuffled(items, seededRandom(next.seed));
    const rest = order.filter((item) => !held.has(item)).slice(0, lacking);
    const reached = Math.max(...rest.map((item) => order.indexOf(item))) + 1;
    if (reached === lacking || shuffles === MOST_SHUFFLES) {
      return { hand: [...hand, ...rest], deck: { ...next, dealt: reached } };
    }
  }
}
