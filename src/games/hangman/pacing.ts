// Keeps a rush of presses, or one reckless player, from spending everyone's lives. Whether a guess is held back
// does not depend on whether it is right, so the refusal tells nothing about the word.
import { z } from 'zod';
import { type Refusal, refuse } from '../refusal.js';
import { MINUTE, relativeTime, SECOND } from '../time.js';
import type { Effect } from './game.js';
import { words } from './words.js';

/** A guess that comes this soon after another player's miss was made without seeing it. */
export const TIME_TO_SEE = 2 * SECOND;
/** How long a player who has spent their share leaves the others to guess. */
export const OTHERS_TURN = MINUTE;
/** After this long without a guess, anyone may stop a game. */
export const ABANDONED_AFTER = 10 * MINUTE;

export const pacesSchema = z.array(
  z.object({
    id: z.string(),
    /** When they started the game or last guessed, and when they last missed. */
    at: z.number(),
    missedAt: z.number(),
    /** The word of each life that they have cost. */
    missed: z.array(z.int()),
  }),
);

export type Paces = z.infer<typeof pacesSchema>;

export const firstPaces = (starter: string, now: number): Paces => [{ id: starter, at: now, missedAt: 0, missed: [] }];

export function pacesAfter(paces: Paces, id: string, { word, found }: Effect, now: number): Paces {
  const { missedAt = 0, missed = [] } = paces.find((pace) => pace.id === id) ?? {};
  const misses = found > 0 ? { missedAt, missed } : { missedAt: now, missed: [...missed, word] };
  return [...paces.filter((pace) => pace.id !== id), { id, at: now, ...misses }];
}

/** Why a player must wait before guessing at a word, if they must. */
export function paceFault(
  paces: Paces,
  { id, word, now }: { readonly id: string; readonly word: number; readonly now: number },
  lives: number,
  typist: string | null,
): Refusal | undefined {
  const others = paces.filter((pace) => pace.id !== id);
  if (others.some(({ missedAt }) => now < missedAt + TIME_TO_SEE)) return refuse('rush', words.table.rush);
  const own = paces.find((pace) => pace.id === id);
  if (!own || own.missed.filter((number) => number === word).length < lives / 2) return undefined;
  const lastOf = (players: Paces): number => Math.max(0, ...players.map(({ at }) => at));
  // Each further miss gives the others another turn, until they have abandoned the game. The typist is not waited for.
  const abandonedAt = lastOf(others.filter((pace) => pace.id !== typist)) + ABANDONED_AFTER;
  const freeAt = Math.max(lastOf(others) + OTHERS_TURN, Math.min(own.missedAt + OTHERS_TURN, abandonedAt));
  if (now >= freeAt) return undefined;
  return refuse('share-spent', words.table.shareSpent, { number: word, when: relativeTime(freeAt) });
}
