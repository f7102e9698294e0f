// Flat colours with smoothed edges need only a byte a pixel. sharp's quantiser is made for photographs, and cannot
// keep one table from picture to picture.
import type { Bitmap } from './bitmap.js';

export const MOST_COLORS = 256;
/** Edges leave the last entries to surfaces that are yet to come. */
const MOST_FOR_EDGES = 224;
/** A colour that is at all four corners of a square of this side is a surface's. */
const SQUARE = 4;
/** An edge's colour takes an entry that is within this distance, if there is one. */
const NEAR_ENOUGH = 18;
const UNKNOWN = -1;

/** The five high bits of each channel. Colours that agree in those look the same. */
const shadeOf = (color: number): number => ((color >> 3) & 0x1f) | ((color >> 6) & 0x3e0) | ((color >> 9) & 0x7c00);

function squaredDistance(one: number, other: number): number {
  const red = (one & 255) - (other & 255);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = ((one >> 16) & 255) - ((other >> 16) & 255);
  return red * red + green * green + blue * blue;
}

/** Stops at a pixel that has no entry, and gives its place. A call inside this loop would halve its speed. */
function copyEntries(
  pixels: Int32Array,
  start: number,
  end: number,
  entries: Int16Array,
  rows: Uint8Array,
  shift: number,
): number {
  for (let at = start; at < end; at++) {
    const entry = entries[shadeOf(pixels[at] as number)] as number;
    if (entry === UNKNOWN) return at;
    rows[at + shift] = entry;
  }
  return end;
}

/** The palette of a PNG or a GIF. It only grows, so pixels that it has indexed stay right. */
export class ColorTable {
  readonly #colors: number[] = [];
  readonly #surfaces = new Set<number>();
  readonly #byShade = new Int16Array(2 ** 15).fill(UNKNOWN);

  /** Red, green and blue of each entry in turn. */
  get bytes(): Uint8Array {
    const bytes = new Uint8Array(3 * this.#colors.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = (this.#colors[Math.floor(at / 3)] ?? 0) >> (8 * (at % 3));
    return bytes;
  }

  /** Gives each surface an entry of exactly its colour. */
  addSurfaces({ width, height, pixels }: Bitmap): void {
    const [right, down] = [SQUARE - 1, (SQUARE - 1) * width];
    let last = 0;
    for (let y = 0; y + SQUARE <= height; y += SQUARE) {
      for (let at = y * width; at + SQUARE <= (y + 1) * width; at += SQUARE) {
        const color = pixels[at] ?? 0;
        if (color === last || color !== pixels[at + right]) continue;
        if (color !== pixels[at + down] || color !== pixels[at + down + right]) continue;
        if (!this.#surfaces.has(shadeOf(color)) && this.#colors.length < MOST_COLORS) {
          this.#surfaces.add(shadeOf(color));
          this.#byShade[shadeOf(color)] = this.#colors.push(color) - 1;
        }
        last = color;
      }
    }
  }

  /** Each pixel's entry, with `gap` zeros before each row. */
  entriesOf({ width, height, pixels }: Bitmap, gap = 0): Uint8Array {
    const rows = new Uint8Array((gap + width) * height);
    for (let y = 0; y < height; y++) {
      const end = (y + 1) * width;
      for (let at = y * width; at < end; ) {
        at = copyEntries(pixels, at, end, this.#byShade, rows, gap * (y + 1));
        if (at < end) this.#addEdge(pixels[at] ?? 0);
      }
    }
    return rows;
  }

  #addEdge(color: number): void {
    const colors = this.#colors;
    let [nearest, least] = [0, Infinity];
    for (let entry = 0; entry < colors.length; entry++) {
      const distance = squaredDistance(color, colors[entry] as number);
      if (distance >= least) continue;
      nearest = entry;
      least = distance;
    }
    const isNew = least > NEAR_ENOUGH ** 2 && colors.length < MOST_FOR_EDGES;
    this.#byShade[shadeOf(color)] = isNew ? colors.push(color) - 1 : nearest;
  }
}
