import { z } from 'zod';
import { type Ledger, ledgerDocuments, type Result } from './ledger.js';

const line = z.object({ id: z.string(), runs: z.int(), best: z.int() });

export type RunLine = z.infer<typeof line>;

export function runLedger(game: string): Ledger<RunLine> {
  return { ...ledgerDocuments(game, line), blank: (id) => ({ id, runs: 0, best: 0 }), score: ({ best }) => best };
}

export function runResult(ledger: Ledger<RunLine>, player: string, score: number): Result<RunLine> {
  return {
    ledger,
    players: [player],
    apply: (lines) => lines.map(({ id, runs, best }) => ({ id, runs: runs + 1, best: Math.max(best, score) })),
  };
}
