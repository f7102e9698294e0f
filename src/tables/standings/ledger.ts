import { type ZodType, z } from 'zod';
import type { DocumentKind } from '../../store/documents.js';

/** One player's record in a ledger. */
export interface Line {
  readonly id: string;
}

/** The lines that have not changed lately. Only a scope with many players has any. */
export interface Shelf<Entry> {
  readonly lines: readonly Entry[];
}

/** What a finished game writes: a scope's latest lines in one ledger, which override those on its shelf. */
export interface Sheet<Entry> {
  readonly lines: readonly Entry[];
  /** For each room, the games counted here that it may still list as uncounted. */
  readonly counted: readonly { readonly room: string; readonly games: readonly string[]; readonly at: number }[];
}

interface LedgerDocuments<Entry> {
  readonly sheet: DocumentKind<Sheet<Entry>>;
  readonly shelf: DocumentKind<Shelf<Entry>>;
}

/** One ranking, such as Felli or live cat runs. */
export interface Ledger<Entry extends Line = Line> extends LedgerDocuments<Entry> {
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

export function ledgerDocuments<Entry>(name: string, line: ZodType<Entry>): LedgerDocuments<Entry> {
  const lines = z.array(line);
  const counted = z.array(z.object({ room: z.string(), games: z.array(z.string()), at: z.number() }));
  return {
    sheet: { name: `standings-${name}`, version: 1, schema: z.object({ lines, counted }) },
    // Its key must sort after the sheet's, so that a backup reads them in that order.
    shelf: { name: `standings-shelf-${name}`, version: 1, schema: z.object({ lines }) },
  };
}
