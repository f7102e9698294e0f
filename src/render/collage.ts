// A picture that is drawn again and again is pasted together from parts that were each drawn once. A fresh canvas
// for every move costs more CPU than encoding the picture; copying pixels into a reused buffer costs almost none.
import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { encodePng, type Pen } from './canvas.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point that a sprite is drawn round. */
export const ORIGIN: Point = { x: 0, y: 0 };

/** The part of a picture that never changes. */
export interface Backdrop {
  /** Names this backdrop, and is put before the keys of the sprites that are pasted on it. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** Pixels for each unit of length. */
  readonly scale: number;
  /** Must paint every pixel. */
  draw(pen: Pen): void;
}

export interface Sprite {
  /** Sprites with the same key must look the same. */
  readonly key: string;
  /** How far it extends from its origin, to either side and up or down. */
  readonly reach: Point;
  /** Draws it round the pen's origin. */
  draw(pen: Pen): void;
}

/** Pastes a sprite with its origin on a point. What falls outside the picture is cut off. */
export type Paste = (sprite: Sprite, at: Point) => void;

/** RGBA, with red in the lowest byte. */
interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

const CACHE_BYTES = 32 * 2 ** 20;
const MOST_SPARES = 4;

const bitmaps = new LRUCache<string, Bitmap>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ pixels }) => pixels.byteLength,
});
const spares: Uint32Array[] = [];

function bitmapOf(key: string, width: number, height: number, draw: (pen: Pen) => void): Bitmap {
  const known = bitmaps.get(key);
  if (known) return known;
  const pen = createCanvas(width, height).getContext('2d');
  draw(pen);
  const bitmap = { width, height, pixels: new Uint32Array(pen.getImageData(0, 0, width, height).data.slice().buffer) };
  bitmaps.set(key, bitmap);
  return bitmap;
}

/** Mixes red and blue in one multiplication, and green in another. */
function blend(over: number, under: number): number {
  const alpha = over >>> 24;
  const redBlue = (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, 256 - alpha)) >>> 8;
  const green = (Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, 256 - alpha)) >>> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

function overlay(sheet: Bitmap, { width, height, pixels }: Bitmap, left: number, top: number): void {
  const target = sheet.pixels;
  const [firstX, endX] = [Math.max(0, -left), Math.min(width, sheet.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(height, sheet.height - top); y++) {
    const line = (top + y) * sheet.width + left;
    for (let x = firstX; x < endX; x++) {
      const over = pixels[y * width + x] ?? 0;
      if (over !== 0) target[line + x] = over >>> 24 === 255 ? over : blend(over, target[line + x] ?? 0);
    }
  }
}

function copyOf(bitmap: Bitmap): Bitmap {
  const spare = spares.findIndex(({ length }) => length === bitmap.pixels.length);
  const pixels = (spare >= 0 && spares.splice(spare, 1)[0]) || new Uint32Array(bitmap.pixels.length);
  pixels.set(bitmap.pixels);
  return { ...bitmap, pixels };
}

/** A PNG of a backdrop with sprites pasted on it. */
export async function collagePng(backdrop: Backdrop, compose: (paste: Paste) => void): Promise<Buffer> {
  const { scale } = backdrop;
  const inPixels = (length: number): number => Math.round(length * scale);
  const sheet = copyOf(
    bitmapOf(backdrop.key, inPixels(backdrop.width), inPixels(backdrop.height), (pen) => {
      pen.scale(scale, scale);
      backdrop.draw(pen);
    }),
  );
  compose((sprite, at) => {
    const [across, down] = [inPixels(sprite.reach.x), inPixels(sprite.reach.y)];
    const bitmap = bitmapOf(`${backdrop.key}/${sprite.key}`, 2 * across, 2 * down, (pen) => {
      pen.setTransform(scale, 0, 0, scale, across, down);
      sprite.draw(pen);
    });
    overlay(sheet, bitmap, inPixels(at.x) - across, inPixels(at.y) - down);
  });
  const png = await encodePng(new Uint8Array(sheet.pixels.buffer), sheet.width, sheet.height);
  if (spares.push(sheet.pixels) > MOST_SPARES) spares.shift();
  return png;
}
