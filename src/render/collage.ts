// A picture that is drawn again and again is pasted together from parts that were each drawn once. A fresh canvas
// for every move costs more CPU than encoding the picture; copying pixels into a reused buffer costs far less.
import { LRUCache } from 'lru-cache';
import { type Coloring, encodePng, type Pen } from './canvas.js';
import { bitmapOf } from './indexed/bitmap.js';
import { flatten, type Layer, layeredPng, type Part } from './indexed/layers.js';
import { onSurface } from './surface.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The point that a sprite is drawn round. */
export const ORIGIN: Point = { x: 0, y: 0 };

/** The part of a picture that never changes. */
export interface Backdrop extends Coloring {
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

const CACHE_BYTES = 32 * 2 ** 20;

const parts = new LRUCache<string, Part>({ maxSize: CACHE_BYTES, sizeCalculation: ({ pixels }) => pixels.byteLength });
let partsDrawn = 0;

function partOf(key: string, width: number, height: number, draw: (pen: Pen) => void): Part {
  const known = parts.get(key);
  if (known) return known;
  const rgba = onSurface(width, height, (pen) => {
    draw(pen);
    return pen.getImageData(0, 0, width, height).data;
  });
  const part = { ...bitmapOf(rgba, width), id: partsDrawn++ };
  parts.set(key, part);
  return part;
}

/** A PNG of a backdrop with sprites pasted on it. */
export async function collagePng(backdrop: Backdrop, compose: (paste: Paste) => void): Promise<Buffer> {
  const { scale } = backdrop;
  const inPixels = (length: number): number => Math.round(length * scale);
  const ground = partOf(backdrop.key, inPixels(backdrop.width), inPixels(backdrop.height), (pen) => {
    pen.scale(scale, scale);
    backdrop.draw(pen);
  });
  const layers: Layer[] = [];
  compose((sprite, at) => {
    const [across, down] = [inPixels(sprite.reach.x), inPixels(sprite.reach.y)];
    const part = partOf(`${backdrop.key}/${sprite.key}`, 2 * across, 2 * down, (pen) => {
      pen.setTransform(scale, 0, 0, scale, across, down);
      sprite.draw(pen);
    });
    layers.push({ part, left: inPixels(at.x) - across, top: inPixels(at.y) - down });
  });
  if (backdrop.isFlat) return layeredPng(ground, layers);
  const { width, height, pixels } = flatten(ground, layers, 0, ground.height);
  return encodePng(new Uint8Array(pixels.slice().buffer), width, height);
}
