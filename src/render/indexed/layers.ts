// Bitmaps that lie on each other, as pixels and as a PNG. A move changes little, so most of a board's strips are known.
import { LRUCache } from 'lru-cache';
import type { Bitmap } from './bitmap.js';
import { ColorTable } from './color-table.js';
import { joinStrips, type Strip, stripOf } from './png.js';

/** No two have the same `id`. */
export type Part = Bitmap & { readonly id: number };

export interface Layer {
  readonly part: Part;
  readonly left: number;
  readonly top: number;
}

const STRIP_HEIGHT = 32;
const CACHE_BYTES = 5 * 2 ** 20;

const colorTables = new WeakMap<Part, ColorTable>();
const knownStrips = new LRUCache<string, Strip>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ chunk }, key) => chunk.length + key.length,
});
/** Shared by all pictures, as each is finished before the next begins. */
let workspace = new Int32Array();

/** Mixes red and blue in one multiplication, and green in another. */
function blend(over: number, under: number): number {
  const alpha = over >>> 24;
  const redBlue = (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha)) >>> 8;
  const green = (Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, 256 - alpha)) >>> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

function overlay(pasted: Bitmap, { width, height, pixels }: Bitmap, left: number, top: number): void {
  const target = pasted.pixels;
  const [firstX, endX] = [Math.max(0, -left), Math.min(width, pasted.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(height, pasted.height - top); y++) {
    const line = (top + y) * pasted.width + left;
    for (let x = firstX; x < endX; x++) {
      const over = pixels[y * width + x] ?? 0;
      if (over !== 0) target[line + x] = over >>> 24 === 255 ? over : blend(over, target[line + x] ?? 0);
    }
  }
}

/** These rows of the ground with the layers on them. The next picture overwrites them. */
export function flatten(ground: Part, layers: readonly Layer[], top: number, bottom: number): Bitmap {
  const { width, pixels } = ground;
  if (workspace.length < pixels.length) workspace = new Int32Array(pixels.length);
  const pasted = { width, height: bottom - top, pixels: workspace.subarray(top * width, bottom * width) };
  pasted.pixels.set(pixels.subarray(top * width, bottom * width));
  for (const layer of layers) overlay(pasted, layer.part, layer.left, layer.top - top);
  return pasted;
}

/** A PNG with a palette, of which only the strips that are new are made. */
export function layeredPng(ground: Part, layers: readonly Layer[]): Buffer {
  const colors = colorTables.get(ground) ?? new ColorTable();
  colorTables.set(ground, colors);
  const strips: Strip[] = [];
  const unknown: { readonly index: number; readonly key: string; readonly pasted: Bitmap }[] = [];
  for (let top = 0, index = 0; top < ground.height; top += STRIP_HEIGHT, index++) {
    const bottom = Math.min(ground.height, top + STRIP_HEIGHT);
    const inside = layers.filter((layer) => layer.top < bottom && layer.top + layer.part.height > top);
    const key = [ground.id, top, ...inside.map((layer) => `${layer.part.id} ${layer.left} ${layer.top}`)].join();
    const known = knownStrips.get(key);
    if (known) strips[index] = known;
    else unknown.push({ index, key, pasted: flatten(ground, inside, top, bottom) });
  }
  // All surfaces first, as one that only just reaches into a strip cannot be told from an edge there.
  for (const { pasted } of unknown) colors.addSurfaces(pasted);
  for (const { index, key, pasted } of unknown) {
    strips[index] = stripOf(pasted, colors);
    knownStrips.set(key, strips[index]);
  }
  return joinStrips(ground.width, ground.height, colors, strips);
}
