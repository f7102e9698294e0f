// Why one turn is better than another. The computer does not think in reasons, so these are facts that the rules
// give, and the heaviest is taken for the cause.
import type { Cell } from '../board.js';

export type Reason =
  // What the better turn does.
  | { readonly kind: 'harvests'; readonly cell: Cell; readonly points: number }
  | { readonly kind: 'lastChance'; readonly cell: Cell }
  | { readonly kind: 'shades'; readonly cells: readonly Cell[]; readonly energy: number; readonly rounds: number }
  | { readonly kind: 'earns'; readonly energy: number; readonly rounds: number }
  | { readonly kind: 'ripens'; readonly cell: Cell; readonly turns: number }
  | { readonly kind: 'sows'; readonly cell: Cell; readonly points: number }
  | { readonly kind: 'sheltered'; readonly cell: Cell; readonly suns: number }
  | { readonly kind: 'leavesStanding'; readonly cell: Cell; readonly energy: number; readonly rounds: number }
  | { readonly kind: 'saves' | 'savesForLater'; readonly energy: number }
  | { readonly kind: 'savesFor'; readonly energy: number; readonly cell: Cell; readonly isHarvest: boolean }
  // What came of the turn that was played.
  | { readonly kind: 'neverHarvested'; readonly cell: Cell; readonly points: number }
  | { readonly kind: 'felledEarly'; readonly cell: Cell; readonly energy: number; readonly rounds: number }
  | { readonly kind: 'stoodInShadow'; readonly cell: Cell; readonly shaded: number; readonly rounds: number }
  | { readonly kind: 'tooLate'; readonly cell: Cell }
  | { readonly kind: 'unspent'; readonly energy: number };

/** A reason, and roughly how much energy is at stake in it. */
export type Weighed = Reason & { readonly weight: number };

export function heaviest(reasons: readonly Weighed[]): Reason | undefined {
  const [first] = reasons.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  if (!first) return undefined;
  const { weight: _weight, ...reason } = first;
  return reason;
}
