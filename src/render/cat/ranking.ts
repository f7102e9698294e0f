import type { RunLine } from '../../games/cat/ledger.js';
import { words } from '../../games/cat/words.js';
import type { Ledger } from '../../games/ledger.js';
import type { Phrase } from '../../games/words.js';
import { figureOf, type Ranking } from '../standings/rankings.js';

export function runRanking(ledger: Ledger<RunLine>, title: Phrase, wayIn: string): Ranking<RunLine> {
  return {
    ledger,
    title,
    wayIn,
    measure: words.ranking.measure,
    row: ({ runs }, best, t) => t(words.ranking.row, { best, runs }),
    figures: ({ best, runs }, _now, t) => [
      figureOf(words.ranking.best, best, t),
      figureOf(words.ranking.runs, runs, t),
    ],
  };
}
