import { z } from 'zod';
import type { Ledger, Result } from '../ledger.js';

const line = z.object({ id: z.string(), runs: z.int(), best: z.int() });

export type RunLine = z.infer<typeof line>;

function runLedger(name: string): Ledger<RunLine> {
  return { name, schema: line, blank: (id) => ({ id, runs: 0, best: 0 }), score: ({ best }) => best };
}

export const channelLedger = runLedger('cat');
export const liveLedger = runLedger('cat-live');

export function runResult(ledger: Ledger<RunLine>, player: string, score: number): Result<RunLine> {
  return {
    ledger,
    players: [player],
    apply: (lines) => lines.map(({ id, runs, best }) => ({ id, runs: runs + 1, best: Math.max(best, score) })),
  };
}
