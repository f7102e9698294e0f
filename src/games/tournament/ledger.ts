import { z } from 'zod';
import type { Ledger, Result } from '../ledger.js';
import { podiumOf } from './rounds.js';
import { type Tournament, usersOf } from './table.js';

const line = z.object({ id: z.string(), played: z.int(), gold: z.int(), silver: z.int(), bronze: z.int() });

export type TitlesLine = z.infer<typeof line>;

/** More than anyone wins of one medal. */
const BASE = 10_000;

export const titlesLedger: Ledger<TitlesLine> = {
  name: 'tournament',
  schema: line,
  blank: (id) => ({ id, played: 0, gold: 0, silver: 0, bronze: 0 }),
  score: ({ gold, silver, bronze }) => (gold * BASE + silver) * BASE + bronze || undefined,
};

export function titlesResult(table: Tournament): Result<TitlesLine> {
  const medals = podiumOf(table).map((sharing) => usersOf(table, sharing));
  const has = (medal: number, id: string): number => Number(medals[medal]?.includes(id) ?? false);
  return {
    ledger: titlesLedger,
    players: table.entrants.flatMap(({ id, out }) => (id && out !== 'absent' ? id : [])),
    apply: (lines) =>
      lines.map(({ id, played, gold, silver, bronze }) => ({
        id,
        played: played + 1,
        gold: gold + has(0, id),
        silver: silver + has(1, id),
        bronze: bronze + has(2, id),
      })),
  };
}
