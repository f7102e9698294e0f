import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** Enough to tell one byte-order mark from another. */
const MARK_BYTES = 2;

/** A decoder for the file that starts with these bytes. It follows the byte-order mark, and drops it. */
export function decoderFor(start: Uint8Array, unmarked = 'utf-8'): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? unmarked);
}

/** A whole file's text, unless its bytes are neither UTF-8 nor what their byte-order mark says. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file's text, as its bytes arrive. */
export async function* decodeChunks(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const held: Buffer[] = [];
  for await (const chunk of input) {
    const bytes = Buffer.concat([...held.splice(0), chunk]);
    if (bytes.length >= MARK_BYTES) decoder ??= decoderFor(bytes);
    if (decoder) yield decoder.decode(bytes, { stream: true });
    else held.push(bytes);
  }
  yield (decoder ?? new TextDecoder()).decode(Buffer.concat(held));
}
