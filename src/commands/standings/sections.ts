import { pointsOf } from '../../games/hangman/tally.js';
import type { Figure } from '../../render/standings/card.js';
import { counted } from '../../render/text.js';
import type { TableContext } from '../../tables/context.js';
import { dayOf } from '../../tables/day.js';
import { currentStreak, type DailyLine } from '../../tables/standings/daily.js';
import { type DuelLine, type DuelRecord, ratingOf } from '../../tables/standings/duel.js';
import type { HangmanLine } from '../../tables/standings/hangman.js';
import type { Ledger, Line } from '../../tables/standings/ledger.js';
import { LEDGERS, type LedgerName } from '../../tables/standings/ledgers.js';
import { type Ranking, rank } from '../../tables/standings/ranking.js';
import type { RunLine } from '../../tables/standings/run.js';
import { linesOf } from '../../tables/standings/standings.js';

const TOP = 10;

/** How one kind of line is put into words. */
interface Wording<Entry> {
  /** What the leaderboard ranks by. */
  readonly measure: string;
  /** A leaderboard's row, after the name. */
  row(line: Entry, score: number): string;
  figures(line: Entry, now: number): Figure[];
  notes?(line: Entry): string[];
}

/** One ledger of one scope, in words. */
export interface Reading {
  readonly ranking: Ranking<Line & { readonly text: string }>;
  /** The asking player's record, if they have one. */
  readonly record: { readonly figures: readonly Figure[]; readonly notes: readonly string[] } | undefined;
}

export interface Section {
  readonly title: string;
  readonly measure: string;
  /** How to get on this leaderboard. */
  readonly wayIn: string;
  read(context: TableContext, scope: string, userId: string): Promise<Reading>;
}

const grouped = (value: string | number): string => value.toLocaleString('en');
const figure = (label: string, value: string | number): Figure => ({ label, value: grouped(value) });
const scoreline = ({ won, drawn, lost }: DuelRecord): string => `${won} won, ${drawn} drawn, ${lost} lost`;
const LEVELS = ['easy', 'medium', 'hard', 'perfect'];

const HANGMAN: Wording<HangmanLine> = {
  measure: 'Letters found, less misses',
  row: ({ found, misses }, score) =>
    `**${grouped(score)}** (${counted(found, 'letter')}, ${counted(misses, 'miss', 'misses')})`,
  figures: (line) => [
    figure('points', pointsOf(line)),
    figure('games won', `${line.won}/${line.played}`),
    figure('streak', line.streak),
    figure('best streak', line.bestStreak),
  ],
  notes: ({ found, misses }) => [`${counted(found, 'letter')} found, ${counted(misses, 'miss', 'misses')}`],
};

const DAILY: Wording<DailyLine> = {
  measure: 'Days solved in a row',
  row: ({ solved }, streak) => `**${counted(streak, 'day')}** (${solved} solved in all)`,
  figures: (line, now) => [
    figure('streak', currentStreak(line, dayOf(now))),
    figure('best streak', line.bestStreak),
    figure('solved', `${line.solved}/${line.played}`),
  ],
};

const DUEL: Wording<DuelLine> = {
  measure: 'Rating, from games between two people',
  row: (line, rating) => `**${rating}** (${scoreline(line)})`,
  figures(line) {
    const rating = ratingOf(line);
    if (rating === undefined) return [];
    return [figure('rating', String(rating)), figure('streak', line.streak), figure('best streak', line.bestStreak)];
  },
  notes: (line) => [
    ...(ratingOf(line) === undefined ? [] : [`Against people: ${scoreline(line)}`]),
    ...Object.entries(line.solo ?? {})
      .sort(([a], [b]) => LEVELS.indexOf(a) - LEVELS.indexOf(b))
      .map(([level, games]) => `Against ${level}: ${scoreline(games)}`),
  ],
};

const RUN: Wording<RunLine> = {
  measure: 'Best run',
  row: ({ runs }, best) => `**${grouped(best)}** (${counted(runs, 'run')})`,
  figures: ({ best, runs }) => [figure('best run', best), figure('runs', runs)],
};

function section<Entry extends Line>(
  title: string,
  wayIn: string,
  ledger: Ledger<Entry>,
  wording: Wording<Entry>,
): Section {
  return {
    title,
    wayIn,
    measure: wording.measure,
    async read(context, scope, userId) {
      const now = context.clock.now();
      const lines = await linesOf(context, ledger, scope);
      const { top, own, size } = rank(ledger, lines, { userId, top: TOP, now });
      const worded = (standing: (typeof top)[number]): Reading['ranking']['top'][number] => ({
        ...standing,
        line: { id: standing.line.id, text: wording.row(standing.line, standing.score) },
      });
      const line = lines.find(({ id }) => id === userId);
      return {
        ranking: { top: top.map(worded), own: own && worded(own), size },
        record: line && { figures: wording.figures(line, now), notes: wording.notes?.(line) ?? [] },
      };
    },
  };
}

export const SECTIONS: Readonly<Record<LedgerName, Section>> = {
  hangman: section('Multi-Hangman', '/hangman start', LEDGERS.hangman, HANGMAN),
  'hangman-daily': section('Daily hangman', '/hangman daily', LEDGERS['hangman-daily'], DAILY),
  felli: section('Felli', '/felli challenge', LEDGERS.felli, DUEL),
  'felli-daily': section('Daily Felli', '/felli daily', LEDGERS['felli-daily'], DAILY),
  psynthesis: section('PSynthesisPP', '/psynthesis challenge', LEDGERS.psynthesis, DUEL),
  cat: section('Cat runner', '/cat start', LEDGERS.cat, RUN),
  'cat-live': section('Cat runner, live', '/cat live', LEDGERS['cat-live'], RUN),
};
