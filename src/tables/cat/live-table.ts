import { z } from 'zod';
import { DAY } from '../../clock.js';
import { LEDGERS } from '../standings/ledgers.js';
import { runResult } from '../standings/run.js';
import { NO_MEMORY, type TableKind, tableFields } from '../table.js';

const link = z.object({
  ...tableFields,
  kind: z.literal('link'),
  player: z.string(),
  /** Of the link's token. */
  hash: z.string(),
  expiresAt: z.number(),
  /** The latest tickets issued. A seed follows from its ticket, of which only the hash is kept. */
  tickets: z.array(z.object({ hash: z.string(), issuedAt: z.number(), counted: z.boolean() })),
  /** The best verified score through this link. */
  best: z.int().nullable(),
  /** The player's live best when the link was made. */
  bestBefore: z.int(),
});

/** A verified run. It is over as it is made, so the write that spends its ticket also lists it to be counted. */
const run = z.object({ ...tableFields, kind: z.literal('run'), player: z.string(), score: z.int() });

export type Link = z.infer<typeof link>;
export type LiveTable = Link | z.infer<typeof run>;

/** How long a link's score can still be posted once the link has expired. */
const SCORE_KEPT = DAY;

export const liveTables: TableKind<LiveTable> = {
  name: 'cat-live',
  version: 1,
  schema: z.discriminatedUnion('kind', [link, run]),
  memory: NO_MEMORY,
  remembersFinished: 0,
  isOver: ({ kind }) => kind === 'run',
  players: ({ player }) => [player],
  result: (table) => (table.kind === 'run' ? runResult(LEDGERS['cat-live'], table.player, table.score) : undefined),
  closesAt: (table) => (table.kind === 'link' ? table.expiresAt + SCORE_KEPT : table.touchedAt),
};

export function linksIn(tables: readonly LiveTable[]): Link[] {
  return tables.filter((table) => table.kind === 'link');
}
