import { drawPng, FLAT, type Pen, type Picture } from './canvas.js';
import { PALETTE } from './palette.js';

/** Discord's limit for a picture's alt text. */
const LONGEST_ALT = 1024;

/** A flat picture on Parlor's background. Alt text that is too long is cut. */
export async function pictureOnBackground(
  { name, alt, width, height }: Pick<Picture, 'name' | 'alt'> & { readonly width: number; readonly height: number },
  draw: (pen: Pen) => void,
): Promise<Picture> {
  const drawAll = (pen: Pen): void => {
    pen.fillStyle = PALETTE.background;
    pen.fillRect(0, 0, width, height);
    draw(pen);
  };
  return { name, data: await drawPng(width, height, drawAll, FLAT), alt: alt.slice(0, LONGEST_ALT) };
}
