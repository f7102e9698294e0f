// A PNG that is joined from strips, each compressed by itself, so that the next picture can use them again. PNG
// libraries only encode whole pictures.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Bitmap } from './bitmap.js';
import { ColorTable } from './color-table.js';

/** Some rows of a picture. */
export interface Strip {
  readonly chunk: Uint8Array;
  /** The length and the Adler-32 checksum of its rows before they were compressed. */
  readonly length: number;
  readonly checksum: number;
}

const ADLER_MODULUS = 65_521;
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette, and not interlaced. */
const FORMAT = Uint8Array.of(8, 3, 0, 0, 0);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x01);
const EMPTY_LAST_BLOCK = deflateRawSync('');

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunkOf(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** Node's zlib has no call for it. The sums are cut back often enough to stay small integers. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let start = 0; start < bytes.length; start += 2048) {
    for (let at = start, end = Math.min(start + 2048, bytes.length); at < end; at++) {
      low = (low + (bytes[at] as number)) | 0;
      high = (high + low) | 0;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

export function stripOf(bitmap: Bitmap, colors: ColorTable): Strip {
  // A row starts with a zero, which means "not filtered".
  const rows = colors.entriesOf(bitmap, 1);
  const compressed = deflateRawSync(rows, { level: 2, chunkSize: 4096, finishFlush: constants.Z_SYNC_FLUSH });
  // A copy, as a small buffer keeps the whole pool that it was cut from.
  const chunk = new Uint8Array(chunkOf('IDAT', compressed));
  return { chunk, length: rows.length, checksum: adler32(rows) };
}

/** That of all their rows, from that of each (RFC 1950). */
function checksumOf(strips: readonly Strip[]): number {
  let [low, high] = [1, 0];
  for (const { length, checksum } of strips) {
    const before = low + ADLER_MODULUS - 1;
    high = (high + (checksum >>> 16) + length * before) % ADLER_MODULUS;
    low = (before + (checksum & 0xffff)) % ADLER_MODULUS;
  }
  return high * 2 ** 16 + low;
}

export function joinStrips(width: number, height: number, colors: ColorTable, strips: readonly Strip[]): Buffer {
  if (!(width * height > 0)) throw new RangeError('A picture needs at least one pixel');
  return Buffer.concat([
    SIGNATURE,
    chunkOf('IHDR', uint32(width), uint32(height), FORMAT),
    chunkOf('PLTE', colors.bytes),
    chunkOf('IDAT', ZLIB_HEADER),
    ...strips.map(({ chunk }) => chunk),
    chunkOf('IDAT', EMPTY_LAST_BLOCK, uint32(checksumOf(strips))),
    chunkOf('IEND'),
  ]);
}

export function flatPng(bitmap: Bitmap): Buffer {
  const colors = new ColorTable();
  colors.addSurfaces(bitmap);
  return joinStrips(bitmap.width, bitmap.height, colors, [stripOf(bitmap, colors)]);
}
