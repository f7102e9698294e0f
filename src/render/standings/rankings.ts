import { words } from '../../games/common-words.js';
import { currentStreak, type DailyLine, streakOn } from '../../games/daily-ledger.js';
import type { Today } from '../../games/day/calendar.js';
import { words as dayWords } from '../../games/day/words.js';
import { type DuelLine, type DuelRecord, ratingOf } from '../../games/duel/ledger.js';
import type { Ledger, Line } from '../../games/ledger.js';
import { type Language, type Phrase, phrase } from '../../games/words.js';
import type { Figure } from './card.js';

const { figure, daily, duel } = words.standings;

/** A ledger, as `/leaderboard` and `/stats` show it. */
export interface Ranking<Entry extends Line = Line> {
  readonly ledger: Ledger<Entry>;
  readonly title: Phrase;
  /** What the leaderboard ranks by. */
  readonly measure: Phrase;
  /** The command that gets a player on it. */
  readonly wayIn: string;
  /** A leaderboard's row, after the name. */
  row(line: Entry, score: number, t: Language): string;
  /** At most four. */
  figures(line: Entry, now: number, t: Language, today: Today): Figure[];
  notes?(line: Entry, t: Language): string[];
  /** What a month's race ranks by, if not the same. */
  readonly monthly?: Pick<Ranking<Entry>, 'measure' | 'row'> & Pick<Ledger<Entry>, 'score'>;
  /** Of a daily puzzle: the streak that a player had after solving a recent day's, or else 0. */
  streakOn?(line: Entry, day: number): number;
}

export function figureOf(label: Phrase, value: string | number, t: Language): Figure {
  return { label: t(label), value: value.toLocaleString(t.tag) };
}

export function streakFigures({ streak, bestStreak }: { streak: number; bestStreak: number }, t: Language): Figure[] {
  return [figureOf(figure.streak, streak, t), figureOf(figure.bestStreak, bestStreak, t)];
}

export function dailyRanking(ledger: Ledger<DailyLine>, title: Phrase, wayIn: string): Ranking<DailyLine> {
  return {
    ledger,
    title,
    wayIn,
    streakOn,
    measure: daily.measure,
    row: ({ solved }, days, t) => t(daily.row, { days, solved }),
    // A streak is carried over from earlier months, so a newcomer could not win by it.
    monthly: {
      measure: dayWords.race.dailyMeasure,
      score: ({ solved }) => solved || undefined,
      row: ({ played }, solved, t) => t(dayWords.race.dailyRow, { solved, played }),
    },
    figures: (line, _now, t, today) => [
      ...streakFigures({ ...line, streak: currentStreak(line, today) }, t),
      figureOf(figure.solved, `${line.solved}/${line.played}`, t),
    ],
  };
}

const scoreline = ({ won, drawn, lost }: DuelRecord): Phrase => phrase(duel.scoreline, { won, drawn, lost });

export function duelRanking(ledger: Ledger<DuelLine>, title: Phrase, levels: readonly string[]): Ranking<DuelLine> {
  return {
    ledger,
    title,
    wayIn: `/${ledger.name} challenge`,
    measure: duel.measure,
    row: (line, rating, t) => `**${rating}** (${t(scoreline(line))})`,
    figures(line, _now, t) {
      const rating = ratingOf(line);
      return rating === undefined ? [] : [figureOf(figure.rating, String(rating), t), ...streakFigures(line, t)];
    },
    notes: (line, t) => [
      ...(ratingOf(line) === undefined ? [] : [t(duel.againstPeople, { score: scoreline(line) })]),
      ...Object.entries(line.solo ?? {})
        .sort(([a], [b]) => levels.indexOf(a) - levels.indexOf(b))
        .map(([level, games]) => t(duel.againstLevel, { level: t(words.level, { level }), score: scoreline(games) })),
    ],
  };
}
