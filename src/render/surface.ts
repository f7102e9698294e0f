import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';

// A canvas gives its pixels back only in a full garbage collection, or when it is resized. So one serves every picture.
let spare: Canvas | undefined;

/** Lends a pen on a blank surface. */
export function onSurface<Result>(width: number, height: number, use: (pen: SKRSContext2D) => Result): Result {
  const canvas = Object.assign(spare ?? createCanvas(1, 1), { width, height });
  spare = undefined;
  const result = use(canvas.getContext('2d'));
  spare = canvas;
  return result;
}
