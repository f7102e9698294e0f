import { z } from 'zod';
import { below } from '../games/random.js';
import type { DocumentKind } from '../store/documents.js';
import type { TableContext } from './context.js';

/** Random for each scope, so that nobody can work out tomorrow's puzzle from the source code. */
export const DAILY_SEEDS: DocumentKind<number> = { name: 'daily-seed', version: 1, schema: z.int() };

export async function dailySeed({ documents, random }: TableContext, scope: string): Promise<number> {
  // A whole server comes for it at midnight, and should not queue for one lock.
  const known = await documents.read(DAILY_SEEDS, scope);
  if (known !== undefined) return known;
  return documents.locked(DAILY_SEEDS, scope, async ({ value, save }) => {
    const seed = value ?? below(2 ** 32, random);
    if (value === undefined) await save(seed);
    return seed;
  });
}
