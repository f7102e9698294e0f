import type { TouchGame } from './game.js';

/** The server vouches that a table's state is its game's, so the shell need not know the types. */
export type AnyGame = TouchGame<unknown, string, unknown>;

/** The games with a board of their own, by command. Each is a file that only its own tables load. */
export const BOARDS: Partial<Record<string, () => Promise<{ readonly game: unknown }>>> = {
  felli: () => import('./felli/index.js'),
  psynthesis: () => import('./psynthesis/index.js'),
};
