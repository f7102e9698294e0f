import { type Cell, cellsBehind, cellsOf, DIRECTIONS, distance, ringOf, sunsFacing } from '../board.js';

/** One cell and its surroundings. Cells are numbered in the order of `cellsOf`. */
export interface Site {
  readonly cell: number;
  readonly name: Cell;
  readonly ring: number;
  /** How many steps of harvest points it lies above the outer ring. */
  readonly richness: number;
  /** The size of a full-grown tree. */
  readonly tallest: number;
  /** The cell one step behind this one for each sun, then those two steps behind, and so on. -1 is off the board. */
  readonly behind: readonly number[];
  /** The suns that shine on it from straight off the board. */
  readonly faces: readonly number[];
  /** The cells that a full-grown tree here can shade, each with the number of tree sizes that would. */
  readonly inLine: readonly { readonly cell: number; readonly nearness: number }[];
  /** By distance: the cells that far away. */
  readonly around: readonly (readonly number[])[];
}

function siteOf(size: number, name: Cell): Site {
  const cells = cellsOf(size);
  const numbered = (names: readonly Cell[]): number[] => names.map((each) => cells.indexOf(each));
  const lines = DIRECTIONS.map((_, sun) => numbered(cellsBehind(size, name, sun, size)));
  return {
    cell: cells.indexOf(name),
    name,
    ring: ringOf(size, name),
    richness: size - Math.max(1, ringOf(size, name)),
    tallest: size,
    behind: Array.from({ length: size }, (_, steps) => lines.map((line) => line[steps] ?? -1)).flat(),
    faces: sunsFacing(size, name),
    inLine: lines.flatMap((line) => line.map((cell, steps) => ({ cell, nearness: size - steps }))),
    around: Array.from({ length: size + 1 }, (_, steps) =>
      numbered(cells.filter((to) => distance(name, to) === steps)),
    ),
  };
}

const layouts = new Map<number, readonly Site[]>();

/** A board's geometry, worked out once, so that the search only looks it up. */
export function layoutOf(size: number): readonly Site[] {
  const layout = layouts.get(size) ?? cellsOf(size).map((name) => siteOf(size, name));
  layouts.set(size, layout);
  return layout;
}
