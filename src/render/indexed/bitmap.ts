/** RGBA, with red in the lowest byte. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** It shares the bytes, which must start at a multiple of four. */
export function bitmapOf(rgba: Uint8Array | Uint8ClampedArray, width: number): Bitmap {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  return { width, height: pixels.length / width, pixels };
}
