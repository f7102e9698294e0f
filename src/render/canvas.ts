import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { create, type Font } from 'fontkitten';
import sharp from 'sharp';
import { packagePath } from '../paths.js';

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

// No picture is encoded twice, and one thread each costs the least CPU.
sharp.cache(false);
sharp.concurrency(1);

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

/** Encodes RGBA pixels. sharp does it off the main thread, for a quarter of the CPU of the canvas's encoder. */
export function encodePng(pixels: Uint8Array, width: number, height: number): Promise<Buffer> {
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .png({ compressionLevel: 3 })
    .toBuffer();
}

/** Draws an opaque picture. */
export function drawPng(width: number, height: number, draw: (pen: Pen) => void): Promise<Buffer> {
  const canvas = createCanvas(width, height);
  draw(canvas.getContext('2d'));
  return encodePng(canvas.data(), width, height);
}
