/** One column for each size of board, from 1 to 5. Found by self-play: see `npm run tune:psynthesis`. */
const WEIGHTS = {
  /** With fewer turns left than this, the economy starts to lose its worth. */
  endgameTurns: [6.35, 8.41, 8.3, 11.53, 12.21],
  /** How steeply it does so. */
  endgameCurve: [1.26, 1.8, 1.54, 1.59, 1.68],
  /** What energy is worth early on, as a multiple of what it would earn in a harvest. */
  economy: [0.77, 0.73, 1.08, 1.09, 1.28],
  /** What the energy for a coming harvest counts against it, in the same unit: early on, and at the end. */
  costEarly: [0.6, 0.25, 0.54, 0.38, 0.31],
  costLate: [0.53, 0.38, 0.53, 0.49, 0.64],
  /** A unit of income is worth this much energy at the next sunshine, and at later ones, which fade. */
  nextSun: [2.37, 2.74, 2.55, 2.97, 2.54],
  laterSun: [1.62, 1.28, 1.12, 1.15, 1.46],
  sunDecay: [0.84, 0.8, 0.87, 0.86, 0.77],
  /** How much of an income is still expected a round later, to pay for harvests with. */
  fundingDecay: [0.84, 0.89, 0.89, 0.99, 0.97],
  /** How far the profit of the first coming harvest counts, and of each one after it, against the one before. */
  harvest: [1.17, 1.13, 1.16, 1.03, 0.98],
  queueDecay: [0.81, 0.71, 0.68, 0.75, 0.8],
  /** In energy: a seed on the board, less something for each further one. */
  seed: [4, 4.93, 5.38, 6.24, 6.09],
  extraSeed: [1.09, 0.33, 1.06, 0.58, 0.43],
  /** In energy: a tree on the board, and each unit of its size. */
  tree: [2.51, 3.24, 3, 5.03, 5.21],
  height: [-0.13, 1.19, -0.35, -0.48, 0.14],
  /** As a share of its price: a piece in the active supply, and a piece that has not left the game. */
  active: [0.11, 0.25, 0.06, 0.24, 0.45],
  owned: [0.32, 0.34, 0.18, 0.37, 0.29],
  /** In energy: the harm of two own pieces side by side. */
  crowding: [1.09, 2.23, 3.39, 2.35, 1.46],
  /** How much the opponent's worth counts against one's own. */
  rivalry: [1.25, 1.28, 0.96, 1.04, 1.34],
} as const;

/** The numbers by which a forest is judged. */
export type Weights = Readonly<Record<keyof typeof WEIGHTS, number>>;

export function weightsFor(size: number): Weights {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, bySize]) => [name, bySize[size - 1]])) as Weights;
}
