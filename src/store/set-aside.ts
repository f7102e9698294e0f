import { DAY } from '../clock.js';
import { type Backend, scanKeys } from './backend.js';

const PREFIX = '_corrupt:';
/** Time for an operator to look. No longer, because erasing a player cannot reach a document that cannot be read. */
const KEPT_FOR = 7 * DAY;

export function setAsideKey(key: string, now: number): string {
  return `${PREFIX}${now}:${key}`;
}

export async function expireSetAside(backend: Backend, now: number): Promise<void> {
  for await (const key of scanKeys(backend, PREFIX)) {
    const setAsideAt = Number.parseInt(key.slice(PREFIX.length), 10);
    if (now - setAsideAt >= KEPT_FOR) await backend.delete(key);
  }
}
