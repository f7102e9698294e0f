import { z } from 'zod';
import type { Ledger, Line } from '../../games/ledger.js';
import type { DocumentKind } from '../../store/documents.js';
import type { Book } from './books.js';

/** What a finished game writes: a scope's latest lines in one ledger, which override those on its shelf. */
export interface Sheet<Entry> extends Book<Entry> {
  /** For each room, the games counted here that it may still list as uncounted. */
  readonly counted: readonly { readonly room: string; readonly games: readonly string[]; readonly at: number }[];
}

type LedgerDocuments<Entry> = {
  readonly sheet: DocumentKind<Sheet<Entry>>;
  /** The lines that have not changed lately. Only a scope with many players has any. */
  readonly shelf: DocumentKind<Book<Entry>>;
};

const counted = z.array(z.object({ room: z.string(), games: z.array(z.string()), at: z.number() }));
/** The store remembers a long document only for the very same kind. */
const known = new WeakMap<Ledger, LedgerDocuments<Line>>();

export function documentsOf<Entry extends Line>(ledger: Ledger<Entry>): LedgerDocuments<Entry> {
  if (!known.has(ledger)) {
    const lines = z.array(ledger.schema);
    // The months need no new version, so that release 0.1 can still read the rest after a rollback.
    const book = z.object({ lines, months: z.array(z.object({ month: z.int(), lines })).optional() });
    known.set(ledger, {
      sheet: { name: `standings-${ledger.name}`, version: 1, schema: book.extend({ counted }) },
      shelf: { name: `standings-shelf-${ledger.name}`, version: 1, schema: book },
    });
  }
  return known.get(ledger) as LedgerDocuments<Entry>;
}

/** The ledger that a kind of document belongs to, if any. */
export function ledgerNameIn(kind: string): string | undefined {
  return /^standings-(?:shelf-)?(.+)$/.exec(kind)?.[1];
}
