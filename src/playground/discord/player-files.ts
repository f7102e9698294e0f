import { LRUCache } from 'lru-cache';
import { snowflake } from './snowflake.js';

/** A file for a command's option. */
export interface PlayerFile {
  name: string;
  bytes: Buffer;
  /** What Discord says of it instead of the truth. */
  claims?: { url?: string; size?: number };
}

/** The files that players attach to commands, for the bot to fetch. */
export class PlayerFiles {
  readonly #origin: string;
  readonly #byPath = new LRUCache<string, Buffer>({ max: 50 });

  constructor(origin: string) {
    this.#origin = origin;
  }

  /** Keeps a file, and gives its attachment object. */
  attach({ name, bytes, claims }: PlayerFile): { id: string } {
    const id = snowflake(Date.now());
    const path = `/ephemeral-attachments/${id}/file`;
    this.#byPath.set(path, bytes);
    const url = this.#origin + path;
    const attachment = { id, filename: name, size: bytes.length, url, proxy_url: url, ephemeral: true, ...claims };
    return attachment;
  }

  find(path: string): Buffer | undefined {
    return this.#byPath.get(path);
  }
}
