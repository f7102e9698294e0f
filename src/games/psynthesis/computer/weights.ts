/** One column for each size of board, from 1 to 5. Found by self-play: see `npm run tune:psynthesis`. */
const WEIGHTS = {
  /** With fewer turns left than this, the economy starts to lose its worth. */
  endgameTurns: [8.85, 8.85, 8.3, 8.85, 8.85],
  /** How steeply it does so. */
  endgameCurve: [1.46, 1.46, 1.54, 1.46, 1.46],
  /** What energy is worth early on, as a multiple of what it would earn in a harvest. */
  economy: [0.94, 0.94, 1.08, 0.94, 0.94],
  /** What the energy for a coming harvest counts against it, in the same unit: early on, and at the end. */
  costEarly: [0.54, 0.54, 0.54, 0.54, 0.54],
  costLate: [0.44, 0.44, 0.53, 0.44, 0.44],
  /** A unit of income is worth this much energy at the next sunshine, and at later ones, which fade. */
  nextSun: [2.29, 2.29, 2.55, 2.29, 2.29],
  laterSun: [1.43, 1.43, 1.12, 1.43, 1.43],
  sunDecay: [0.84, 0.84, 0.87, 0.84, 0.84],
  /** How much of an income is still expected a round later, to pay for harvests with. */
  fundingDecay: [0.93, 0.93, 0.89, 0.93, 0.93],
  /** How far the profit of the first coming harvest counts, and of each one after it, against the one before. */
  harvest: [1.15, 1.15, 1.16, 1.15, 1.15],
  queueDecay: [0.69, 0.69, 0.68, 0.69, 0.69],
  /** In energy: a seed on the board, less something for each further one. */
  seed: [4.49, 4.49, 5.38, 4.49, 4.49],
  extraSeed: [0.4, 0.4, 1.06, 0.4, 0.4],
  /** In energy: a tree on the board, and each unit of its size. */
  tree: [2.58, 2.58, 3, 2.58, 2.58],
  height: [-0.12, -0.12, -0.35, -0.12, -0.12],
  /** As a share of its price: a piece in the active supply, and a piece that has not left the game. */
  active: [0.29, 0.29, 0.06, 0.29, 0.29],
  owned: [0.23, 0.23, 0.18, 0.23, 0.23],
  /** In energy: the harm of two own pieces side by side. */
  crowding: [2.49, 2.49, 3.39, 2.49, 2.49],
  /** How much the opponent's worth counts against one's own. */
  rivalry: [1.27, 1.27, 0.96, 1.27, 1.27],
} as const;

/** The numbers by which a forest is judged. */
export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;

export function weightsFor(size: number): Weights {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, bySize]) => [name, bySize[size - 1]])) as Weights;
}
