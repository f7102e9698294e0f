/** What it costs to plant one seed. */
export const PLANT_PRICE = 1;

/** How many trees each player places before the first round. */
export function preparedTrees(size: number): number {
  return Math.ceil((2 * size) / 3);
}

export function startingActive(size: number, pieceSize: number): number {
  if (pieceSize === 0) return size - 1;
  return size - pieceSize + (pieceSize === 1 ? preparedTrees(size) : 0);
}

/** What the passive supply starts with, and the most that it holds. */
export function passiveLimit(size: number, pieceSize: number): number {
  return pieceSize === 0 ? size + 1 : size - pieceSize + 2;
}

/** The price of the next piece, when `left` of its size are in the passive supply. */
export function activatePrice(size: number, pieceSize: number, left: number): number {
  return pieceSize + (2 * left >= passiveLimit(size, pieceSize) ? 1 : 2);
}

/** The price of growing a piece, or of harvesting a full-grown one. */
export function growPrice(pieceSize: number): number {
  return pieceSize + 1;
}

/** The points for a harvest in a ring that has seen `earlier` harvests. */
export function harvestPoints(ring: number, earlier: number): number {
  return ring <= 1 ? 20 - Math.ceil(earlier / 2) : 22 - 2 * ring - Math.ceil(earlier / (ring + 1));
}
