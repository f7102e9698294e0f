/** A cell's name: its column as a letter and its row plus one, such as `d4`. */
export type Cell = string;

/** A cell as two numbers, each from 0 to twice the board's size. */
export interface Coordinates {
  /** Drawn as a horizontal line, with column 0 at the bottom. */
  readonly column: number;
  /** Rises from left to right along the column. */
  readonly row: number;
}

/** The six directions, in the order in which the sun visits them. */
export const DIRECTIONS = ['lower left', 'left', 'upper left', 'upper right', 'right', 'lower right'] as const;

const COLUMN_STEPS = [-1, 0, 1, 1, 0, -1];
const ROW_STEPS = [-1, -1, 0, 1, 1, 0];
const FIRST_LETTER = 'a'.charCodeAt(0);

/** The name of the cell at these coordinates. */
export function cellAt({ column, row }: Coordinates): Cell {
  return `${String.fromCharCode(FIRST_LETTER + column)}${row + 1}`;
}

/** The coordinates of a named cell. */
export function coordinatesOf(cell: Cell): Coordinates {
  return { column: cell.charCodeAt(0) - FIRST_LETTER, row: Number(cell.slice(1)) - 1 };
}

function stepsBetween(from: Coordinates, to: Coordinates): number {
  const columns = to.column - from.column;
  const rows = to.row - from.row;
  return Math.max(Math.abs(columns), Math.abs(rows), Math.abs(columns - rows));
}

export function isOnBoard(size: number, coordinates: Coordinates): boolean {
  return stepsBetween({ column: size, row: size }, coordinates) <= size;
}

const cellsBySize = new Map<number, readonly Cell[]>();

/** Every cell of a board, by column and then by row. */
export function cellsOf(size: number): readonly Cell[] {
  const known = cellsBySize.get(size);
  if (known) return known;
  const span = Array.from({ length: 2 * size + 1 }, (_, index) => index);
  const square = span.flatMap((column) => span.map((row) => ({ column, row })));
  const cells = Object.freeze(square.filter((coordinates) => isOnBoard(size, coordinates)).map(cellAt));
  cellsBySize.set(size, cells);
  return cells;
}

/** The fewest steps between two cells. */
export function distance(from: Cell, to: Cell): number {
  return stepsBetween(coordinatesOf(from), coordinatesOf(to));
}

/** A cell's distance from the centre. */
export function ringOf(size: number, cell: Cell): number {
  return stepsBetween({ column: size, row: size }, coordinatesOf(cell));
}

/** Where `steps` steps in one of the {@link DIRECTIONS} lead, on the board or off it. */
export function stepFrom({ column, row }: Coordinates, direction: number, steps: number): Coordinates {
  return { column: column + steps * (COLUMN_STEPS[direction] ?? 0), row: row + steps * (ROW_STEPS[direction] ?? 0) };
}

/** The suns that shine on a cell from straight off the board, so that nothing can shade it. */
export function sunsFacing(size: number, cell: Cell): number[] {
  return DIRECTIONS.flatMap((_, sun) => (isOnBoard(size, stepFrom(coordinatesOf(cell), sun, 1)) ? [] : sun));
}

/** The cells that lie behind `cell` as seen from the sun, nearest first, up to `length` of them. */
export function cellsBehind(size: number, cell: Cell, sun: number, length: number): Cell[] {
  const start = coordinatesOf(cell);
  return Array.from({ length }, (_, index) => stepFrom(start, sun, -index - 1))
    .filter((coordinates) => isOnBoard(size, coordinates))
    .map(cellAt);
}
