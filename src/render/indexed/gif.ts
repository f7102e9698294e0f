import { setImmediate as letOthersRun } from 'node:timers/promises';
import { GifWriter } from 'omggif';
import { bitmapOf } from './bitmap.js';
import { ColorTable, MOST_COLORS } from './color-table.js';

const CHANNELS = 4;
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
  readonly #colors = new ColorTable();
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
    this.#colors.addSurfaces(bitmapOf(pixels, box.width));
    this.#patches.push({ ...box, pixels, delayMs });
    rgba.copy(this.#previous);
  }

  async encode(): Promise<Buffer> {
    const frames: (Patch & { indexes: Uint8Array })[] = [];
    for (const patch of this.#patches) {
      frames.push({ ...patch, indexes: this.#colors.entriesOf(bitmapOf(patch.pixels, patch.width)) });
      await letOthersRun();
    }

    // At its worst, compression spends 12 bits on a pixel.
    const file = Buffer.alloc(frames.reduce((size, { indexes }) => size + 2 * indexes.length + 32, 1024));
    const rgb = Buffer.concat([this.#colors.bytes], 3 * MOST_COLORS);
    const colors = Array.from({ length: MOST_COLORS }, (_, entry) => rgb.readUIntBE(3 * entry, 3));
    const writer = new GifWriter(file, this.#width, this.#height, { palette: colors, loop: 0 });
    for (const { left, top, width, height, indexes, delayMs } of frames) {
      // Its types ask for an array, but it only reads by index.
      const entries = indexes as unknown as number[];
      writer.addFrame(left, top, width, height, entries, { delay: Math.round(delayMs / 10), disposal: KEEP_FRAME });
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
