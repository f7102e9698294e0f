// How rounds begin and end.
import { MINUTE, SECOND } from '../../time.js';
import { type Game, newGame, statusOf, UNLIMITED_LIVES } from '../game.js';
import { livesOf, totalsOf } from './scores.js';
import { type Contest, type ContestTable, type RoundWords, withContest } from './state.js';

const BREAK = 15 * SECOND;
const PAUSE = 5 * MINUTE;
/** What is left of a round once its players are out of lives, for anyone else to join in. */
const LAST_CALL = 30 * SECOND;

const NO_ROUND_ENDED = { at: 0, seenBy: [] };

const roundTime = ({ words }: Game): number => (words.length + 1) * MINUTE;

/** The players have the lives, so no word can be lost. */
export const gameOf = ({ entries }: RoundWords, language?: string): Game => newGame(entries, UNLIMITED_LIVES, language);

/** A contest whose first round, on `game`, begins now. */
export function newContest(asked: Contest['asked'], game: Game, ahead: RoundWords[], now: number): Contest {
  return {
    asked,
    rounds: ahead.length + 1,
    round: 1,
    ahead,
    phase: 'round',
    since: now,
    until: now + roundTime(game),
    firstRevision: 0,
    earlier: [],
    regulars: [],
    lastEnd: NO_ROUND_ENDED,
  };
}

function revealed(table: ContestTable): ContestTable {
  return statusOf(table.game) === 'running' ? { ...table, game: { ...table.game, stopped: true } } : table;
}

export function endContest(table: ContestTable, phase: 'finished' | 'deserted' | 'stopped'): ContestTable {
  return withContest(revealed(table), { phase, ahead: [], lastEnd: NO_ROUND_ENDED });
}

/** `by` made the guess that ends it. */
export function endRound(table: ContestTable, now: number, by?: string): ContestTable {
  if (table.contest.ahead.length === 0) return endContest(table, 'finished');
  const [phase, length] = table.tallies.length > 0 ? (['break', BREAK] as const) : (['pause', PAUSE] as const);
  const lastEnd = { at: now, seenBy: by ? [by] : [] };
  return withContest(revealed(table), { phase, since: now, until: now + length, lastEnd });
}

/** `by` pressed for it. */
export function nextRound(table: ContestTable, now: number, by?: string): ContestTable {
  const { round, lastEnd } = table.contest;
  const [next, ...ahead] = table.contest.ahead;
  if (!next) return endContest(table, 'finished');
  const game = gameOf(next, table.game.words[0]?.language);
  return withContest(
    { ...table, game, theme: next.theme, tallies: [], latest: [] },
    {
      round: round + 1,
      ahead,
      phase: 'round',
      since: now,
      until: now + roundTime(game),
      firstRevision: table.revision + 1,
      earlier: totalsOf(table),
      regulars: table.tallies.map(({ id }) => id),
      lastEnd: by ? { ...lastEnd, seenBy: [...lastEnd.seenBy, by] } : lastEnd,
    },
  );
}

/** In the first round nobody knows yet who will play, so one reckless player is not taken for everyone. */
export function isEveryoneOut(table: ContestTable): boolean {
  const { round, regulars } = table.contest;
  const guessers = table.tallies.map(({ id }) => id);
  const expected = [...guessers, ...(round === 1 && table.starter ? [table.starter] : regulars)];
  return guessers.length >= (round === 1 ? 2 : 1) && expected.every((id) => livesOf(table, id) <= 0);
}

/** Ends the round, or sets its clock. No guess puts that beyond the round's full time. */
export function afterGuess(table: ContestTable, by: string, now: number): ContestTable {
  if (statusOf(table.game) === 'won' || (table.solo && livesOf(table, by) <= 0)) return endRound(table, now, by);
  const limit = table.contest.since + roundTime(table.game);
  return withContest(table, { until: isEveryoneOut(table) ? Math.min(limit, now + LAST_CALL) : limit });
}
