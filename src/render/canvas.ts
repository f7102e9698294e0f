import { readFileSync } from 'node:fs';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { create, type Font } from 'fontkitten';
import { packagePath } from '../paths.js';
import { bitmapOf } from './indexed/bitmap.js';
import { flatPng } from './indexed/png.js';
import { onSurface } from './surface.js';

/** The surface that pictures are drawn on. */
export type Pen = SKRSContext2D;

export interface Picture {
  /** The file name, such as `board.png`. */
  readonly name: string;
  readonly data: Buffer;
  /** What the picture says, in at most 1,024 characters, for those who cannot see it. */
  readonly alt: string;
}

// Servers seldom have fonts, so ours ship with the package.
const BOLD = packagePath('assets/fonts/Nunito-Bold.ttf');
GlobalFonts.registerFromPath(BOLD, 'Parlor bold');
GlobalFonts.registerFromPath(packagePath('assets/fonts/Nunito-Black.ttf'), 'Parlor black');

/** Both weights have the same characters. */
const CHARACTERS = new Set((create(readFileSync(BOLD)) as Font).characterSet);

/** Whether the font has every character of a text. */
export function canDraw(text: string): boolean {
  return [...text].every((character) => CHARACTERS.has(character.codePointAt(0) ?? 0));
}

/** A value for `pen.font`. */
export function font(size: number, weight: 'bold' | 'black' = 'bold'): string {
  return `${size}px "Parlor ${weight}"`;
}

/** Encodes RGBA pixels in full colour. sharp does it off the main thread, for a quarter of the CPU of the canvas's encoder. */
export async function encodePng(pixels: Uint8Array, width: number, height: number): Promise<Buffer> {
  // Parlor's own pictures are flat, so most bots never load it.
  const { default: sharp } = await import('sharp');
  // No picture is encoded twice, and one thread each costs the least CPU.
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel: 3 })
    .toBuffer();
}

export interface Coloring {
  /** It is opaque, with no gradient or photograph, so it can have a palette: a third of the size, and quicker to make. */
  readonly isFlat?: boolean;
}

export const FLAT: Coloring = { isFlat: true };

/** Draws an opaque picture. */
export async function drawPng(
  width: number,
  height: number,
  draw: (pen: Pen) => void,
  { isFlat }: Coloring = {},
): Promise<Buffer> {
  return onSurface(width, height, (pen) => {
    draw(pen);
    // The canvas has whole pixels, whatever size was asked for.
    const { canvas } = pen;
    const rgba = canvas.data();
    return isFlat ? flatPng(bitmapOf(rgba, canvas.width)) : encodePng(rgba, canvas.width, canvas.height);
  });
}
