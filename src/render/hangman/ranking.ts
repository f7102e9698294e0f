import { type HangmanLine, hangmanLedger } from '../../games/hangman/ledger.js';
import { pointsOf } from '../../games/hangman/tally.js';
import { words } from '../../games/hangman/words.js';
import { figureOf, type Ranking, streakFigures } from '../standings/rankings.js';

export const hangmanRanking: Ranking<HangmanLine> = {
  ledger: hangmanLedger,
  title: words.title,
  measure: words.ranking.measure,
  wayIn: '/hangman start',
  row: ({ found, misses }, score, t) => t(words.ranking.row, { score, found, misses }),
  figures: (line, _now, t) => [
    figureOf(words.ranking.points, pointsOf(line), t),
    figureOf(words.ranking.won, `${line.won}/${line.played}`, t),
    ...streakFigures(line, t),
  ],
  notes: ({ found, misses }, t) => [t(words.ranking.note, { found, misses })],
};
