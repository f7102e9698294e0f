// What the Activity's page and the server say to each other.
import type { Phrase } from '../games/words.js';

/** What to open: a page and, if it shows a table, which. */
export interface Target {
  readonly page: string;
  readonly mode: string;
  readonly id?: string | undefined;
}

export interface SignIn {
  /** From Discord's client, for the server to exchange. */
  readonly code: string;
  readonly instance: string;
  /** Where the page says that it is. That only decides whose allowance the sign-in uses. */
  readonly guild: string | null;
  readonly channel: string | null;
  /** Left out, the server decides. */
  readonly wanted?: Target | 'choices' | undefined;
}

export interface Choice {
  readonly target: Target;
  readonly label: string;
}

/** `path` is that of a private link, from the site's root. */
export type Opening =
  { readonly path: string } | { readonly choices: readonly Choice[]; readonly notice?: Phrase | undefined };

/** `language` is the tag of the player's. */
export type SignedIn = Opening & { readonly player: string; readonly language: string };

export interface Refused {
  readonly refused: string;
  readonly phrase: Phrase;
}
