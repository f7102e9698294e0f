import { type TitlesLine, titlesLedger } from '../../games/tournament/ledger.js';
import { words } from '../../games/tournament/words.js';
import { figureOf, type Ranking } from '../standings/rankings.js';

const { ranking } = words;

export const titlesRanking: Ranking<TitlesLine> = {
  ledger: titlesLedger,
  title: ranking.title,
  measure: ranking.measure,
  wayIn: '/tournament join',
  row: ({ gold, silver, bronze }, _score, t) => t(ranking.row, { gold, silver, bronze }),
  figures: ({ gold, silver, bronze, played }, _now, t) => [
    figureOf(ranking.titles, gold, t),
    figureOf(ranking.podiums, gold + silver + bronze, t),
    figureOf(ranking.played, played, t),
  ],
};
