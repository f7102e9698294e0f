// Flat colours with smoothed edges need only a byte a pixel. sharp's quantiser is made for photographs, and cannot
// keep one table from picture to picture.

/** RGBA, with red in the lowest byte. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

const MOST_COLORS = 256;
/** Edges leave the last entries to surfaces that are yet to come. */
const MOST_FOR_EDGES = 224;
/** A colour that is at all four corners of a square of this side is a surface's. */
const SQUARE = 4;
/** The colours of edges share an entry if they agree in these bits. */
const HIGH_BITS = 0xe0e0e0;
const UNKNOWN = -1;

/** The five high bits of each channel. Colours that agree in those look the same. */
const shadeOf = (color: number): number => ((color >> 3) & 0x1f) | ((color >> 6) & 0x3e0) | ((color >> 9) & 0x7c00);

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

/** A PNG's palette. It only grows, so pixels that it has indexed stay right. */
export class ColorTable {
  readonly #colors: number[] = [];
  readonly #surfaces = new Set<number>();
  readonly #byShade = new Int16Array(2 ** 15).fill(UNKNOWN);
  readonly #byHighBits = new Map<number, number>();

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
          this.#assign(color, this.#colors.push(color) - 1);
        }
        last = color;
      }
    }
  }

  /** The rows as a PNG holds them: a zero, which means "not filtered", and then each pixel's entry. */
  rowsOf({ width, height, pixels }: Bitmap): Uint8Array {
    const rows = new Uint8Array((width + 1) * height);
    for (let y = 0; y < height; y++) {
      const end = (y + 1) * width;
      for (let at = y * width; at < end; ) {
        at = copyEntries(pixels, at, end, this.#byShade, rows, y + 1);
        if (at < end) this.#addEdge(pixels[at] ?? 0);
      }
    }
    return rows;
  }

  #addEdge(color: number): void {
    const hasRoom = this.#colors.length < MOST_FOR_EDGES;
    const known = this.#byHighBits.get(color & HIGH_BITS);
    this.#assign(color, known ?? (hasRoom ? this.#colors.push(color) - 1 : this.#nearest(color)));
  }

  #nearest(color: number): number {
    const gap = (other: number, shift: number): number => ((color >> shift) & 255) - ((other >> shift) & 255);
    const distances = this.#colors.map((other) => Math.hypot(gap(other, 0), gap(other, 8), gap(other, 16)));
    return distances.indexOf(Math.min(...distances));
  }

  #assign(color: number, entry: number): void {
    this.#byShade[shadeOf(color)] = entry;
    this.#byHighBits.set(color & HIGH_BITS, entry);
  }
}
