import { setImmediate as letOthersRun } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import sharp from 'sharp';

const CHANNELS = 4;
const PALETTE_SIZE = 256;
const KEEP_FRAME = 1;

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The part of a frame that differs from the frame before. */
interface Patch extends Box {
  readonly pixels: Buffer;
  readonly delayMs: number;
}

/**
 * A looping GIF that keeps only what changes. sharp's own encoder would quantise every frame whole, at thrice the cost.
 * No step works on more than one frame without letting the event loop run.
 */
export class Gif {
  readonly #width: number;
  readonly #height: number;
  readonly #patches: Patch[] = [];
  readonly #previous: Buffer;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#previous = Buffer.alloc(CHANNELS * width * height);
  }

  /** Takes a copy of an opaque frame. */
  add(rgba: Buffer, delayMs: number): void {
    const box = this.#changedBox(rgba);
    const pixels = Buffer.alloc(CHANNELS * box.width * box.height);
    for (let row = 0; row < box.height; row++) {
      const start = CHANNELS * ((box.top + row) * this.#width + box.left);
      rgba.copy(pixels, CHANNELS * row * box.width, start, start + CHANNELS * box.width);
    }
    this.#patches.push({ ...box, pixels, delayMs });
    rgba.copy(this.#previous);
  }

  async encode(): Promise<Buffer> {
    const reduced = await reduceColors(this.#patches, this.#width);
    const palette = new Map<number, number>();
    const frames: (Patch & { indexes: number[] })[] = [];
    let start = 0;
    for (const patch of this.#patches) {
      frames.push({ ...patch, indexes: indexesOf(reduced.subarray(start, start + patch.pixels.length), palette) });
      start += patch.pixels.length;
      await letOthersRun();
    }

    // At its worst, compression spends 12 bits on a pixel.
    const file = Buffer.alloc((2 * reduced.length) / CHANNELS + 1024 + 32 * frames.length);
    const colors = [...palette.keys(), ...Array<number>(PALETTE_SIZE - palette.size).fill(0)];
    const writer = new GifWriter(file, this.#width, this.#height, { palette: colors, loop: 0 });
    for (const { left, top, width, height, indexes, delayMs } of frames) {
      writer.addFrame(left, top, width, height, indexes, { delay: Math.round(delayMs / 10), disposal: KEEP_FRAME });
      await letOthersRun();
    }
    return Buffer.from(file.subarray(0, writer.end()));
  }

  /** It is at least one pixel, as a frame cannot be empty. */
  #changedBox(rgba: Buffer): Box {
    const stride = CHANNELS * this.#width;
    const changed: number[] = [];
    let [first, last] = [stride, 0];
    for (let row = 0; row < this.#height; row++) {
      const before = this.#previous.subarray(row * stride, (row + 1) * stride);
      const after = rgba.subarray(row * stride, (row + 1) * stride);
      if (before.equals(after)) continue;
      changed.push(row);
      let [from, to] = [0, stride - 1];
      while (from < first && before[from] === after[from]) from++;
      while (to > last && before[to] === after[to]) to--;
      [first, last] = [from, to];
    }
    const [top, bottom] = [changed[0], changed.at(-1)];
    if (top === undefined || bottom === undefined) return { left: 0, top: 0, width: 1, height: 1 };
    const [left, right] = [Math.floor(first / CHANNELS), Math.floor(last / CHANNELS)];
    return { left, top, width: right - left + 1, height: bottom - top + 1 };
  }
}

/** The patches end to end, in one palette's colours. sharp does it off the main thread, on the way through a PNG. */
async function reduceColors(patches: readonly Patch[], width: number): Promise<Buffer> {
  const bytes = patches.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const height = Math.ceil(bytes / CHANNELS / width);
  const all = Buffer.concat(
    patches.map(({ pixels }) => pixels),
    CHANNELS * width * height,
  );
  const png = await sharp(all, { raw: { width, height, channels: CHANNELS } })
    .removeAlpha()
    .png({ palette: true, colours: PALETTE_SIZE, effort: 1, dither: 0, compressionLevel: 0 })
    .toBuffer();
  return sharp(png).ensureAlpha().raw().toBuffer();
}

/** Each pixel's place in the palette, which grows as new colours are met. */
function indexesOf(rgba: Buffer, palette: Map<number, number>): number[] {
  const view = new DataView(rgba.buffer, rgba.byteOffset, rgba.length);
  const indexes = Array<number>(rgba.length / CHANNELS);
  let [color, index] = [-1, 0];
  for (let at = 0; at < indexes.length; at++) {
    const rgb = view.getUint32(CHANNELS * at) >>> 8;
    // Most pixels are like their neighbour.
    if (rgb !== color) {
      color = rgb;
      index = palette.get(color) ?? palette.size;
      if (index === palette.size) palette.set(color, index);
    }
    indexes[at] = index;
  }
  return indexes;
}
