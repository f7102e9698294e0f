import { setImmediate as letOthersRun } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import sharp from 'sharp';

const PALETTE_SIZE = 256;
const KEEP_FRAME = 1;

/** The part of a frame that differs from the frame before. */
interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
  readonly delayMs: number;
}

/** A looping GIF that keeps only what changes. sharp's own encoder would quantise every frame whole, at thrice the cost. */
export class Gif {
  readonly #width: number;
  readonly #height: number;
  readonly #patches: Patch[] = [];
  #previous: Uint32Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#previous = new Uint32Array(width * height);
  }

  /** Takes a copy of an opaque frame. */
  add(rgba: Uint8Array, delayMs: number): void {
    const frame = pixelsOf(rgba);
    const { left, top, width, height } = changedBox(this.#previous, frame, this.#width);
    const pixels = new Uint32Array(width * height);
    for (let row = 0; row < height; row++) {
      const start = (top + row) * this.#width + left;
      pixels.set(frame.subarray(start, start + width), row * width);
    }
    this.#patches.push({ left, top, width, height, pixels, delayMs });
    this.#previous = frame;
  }

  async encode(): Promise<Buffer> {
    const { palette, indexes } = await quantise(this.#patches, this.#width);
    // At its worst, compression spends 12 bits on a pixel.
    const file = Buffer.alloc(2 * indexes.length + 1024 + 32 * this.#patches.length);
    const writer = new GifWriter(file, this.#width, this.#height, { palette, loop: 0 });
    let start = 0;
    for (const { left, top, width, height, pixels, delayMs } of this.#patches) {
      const own = Array.from(indexes.subarray(start, start + pixels.length));
      writer.addFrame(left, top, width, height, own, { delay: Math.round(delayMs / 10), disposal: KEEP_FRAME });
      start += pixels.length;
      await letOthersRun();
    }
    return Buffer.from(file.subarray(0, writer.end()));
  }
}

function pixelsOf(rgba: Uint8Array): Uint32Array {
  return new Uint32Array(new Uint8Array(rgba).buffer);
}

/** It is at least one pixel, as a frame cannot be empty. */
function changedBox(before: Uint32Array, after: Uint32Array, stride: number): Omit<Patch, 'pixels' | 'delayMs'> {
  let [left, right, top, bottom] = [stride, 0, Number.POSITIVE_INFINITY, 0];
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const x = index % stride;
    bottom = (index - x) / stride;
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  if (left > right) return { left: 0, top: 0, width: 1, height: 1 };
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** One palette for all the patches, laid end to end. sharp finds it off the main thread, on the way through a PNG. */
async function quantise(patches: readonly Patch[], width: number): Promise<{ palette: number[]; indexes: Uint8Array }> {
  const count = patches.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const height = Math.ceil(count / width);
  const all = Buffer.concat(
    patches.map(({ pixels }) => new Uint8Array(pixels.buffer)),
    4 * width * height,
  );
  const png = await sharp(all, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png({ palette: true, colours: PALETTE_SIZE, effort: 1, dither: 0, compressionLevel: 0 })
    .toBuffer();
  const rgb = await sharp(png).removeAlpha().raw().toBuffer();

  const palette = new Map<number, number>();
  const indexes = new Uint8Array(count);
  let [color, index] = [-1, 0];
  for (let at = 0; at < count; at++) {
    const next = rgb.readUIntBE(3 * at, 3);
    // Most pixels are like their neighbour.
    if (next !== color) {
      color = next;
      index = palette.get(color) ?? palette.size;
      palette.set(color, index);
    }
    indexes[at] = index;
  }
  return { palette: [...palette.keys(), ...Array<number>(PALETTE_SIZE - palette.size).fill(0)], indexes };
}
