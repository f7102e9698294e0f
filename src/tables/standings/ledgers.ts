import { dailyLedger } from './daily.js';
import { duelLedger } from './duel.js';
import { hangmanLedger } from './hangman.js';
import { runLedger } from './run.js';

/** Every ranking, by its name in `/leaderboard`. */
export const LEDGERS = {
  hangman: hangmanLedger,
  'hangman-daily': dailyLedger('hangman-daily'),
  felli: duelLedger('felli'),
  'felli-daily': dailyLedger('felli-daily'),
  psynthesis: duelLedger('psynthesis'),
  cat: runLedger('cat'),
  'cat-live': runLedger('cat-live'),
} as const;

export type LedgerName = keyof typeof LEDGERS;
