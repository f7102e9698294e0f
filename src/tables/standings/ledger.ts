import { type ZodType, z } from 'zod';
import type { DocumentKind } from '../../store/documents.js';

/** One player's record in a ledger. */
export interface Line {
  readonly id: string;
}

/** The stored standings of one scope in one ledger. */
export interface Sheet<Entry> {
  readonly lines: readonly Entry[];
  /** For each room, the games counted here that it may still list as uncounted. */
  readonly counted: readonly { readonly room: string; readonly games: readonly string[]; readonly at: number }[];
}

/** One ranking, such as Felli or live cat runs. */
export interface Ledger<Entry extends Line = Line> {
  readonly document: DocumentKind<Sheet<Entry>>;
  blank(id: string): Entry;
  /** What the leaderboard sorts by, the highest first. `undefined` is unranked. */
  score(line: Entry, now: number): number | undefined;
}

/** What a finished game does to the standings. */
export interface Result<Entry extends Line = Line> {
  readonly ledger: Ledger<Entry>;
  readonly players: readonly string[];
  /** Applying it twice changes nothing more, so it need not be remembered as counted. */
  readonly repeatable?: boolean;
  /** Gets the lines of `players`, in that order, and returns them changed. */
  apply(lines: readonly Entry[]): readonly Entry[];
}

export function sheetDocument<Entry>(name: string, line: ZodType<Entry>): DocumentKind<Sheet<Entry>> {
  const counted = z.array(z.object({ room: z.string(), games: z.array(z.string()), at: z.number() }));
  return { name: `standings-${name}`, version: 1, schema: z.object({ lines: z.array(line), counted }) };
}
