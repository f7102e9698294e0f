// The channel's mode. A contest is one of its tables, so a channel has a contest or a single game, and never both.
import type { Job } from '../mode.js';
import { actAtContest } from './contest/moves.js';
import { endContest } from './contest/rounds.js';
import { totalsOf, winnersOf } from './contest/scores.js';
import { type ContestTable, hasEnded, isContest, withContest } from './contest/state.js';
import { contestView } from './contest/view.js';
import { contestResult } from './ledger.js';
import { type ChannelRules, singleGameRules as single } from './single-game.js';
import type { HangmanTable } from './table.js';

function jobsOf({ contest: { phase, until: at } }: ContestTable): Job[] {
  return [phase === 'pause' ? { kind: 'close', at } : { kind: 'work', at, isSlow: false }];
}

function withoutPlayer(table: ContestTable, userId: string): ContestTable {
  const { earlier, regulars, lastEnd } = table.contest;
  return withContest(table, {
    earlier: earlier.filter(({ id }) => id !== userId),
    regulars: regulars.filter((id) => id !== userId),
    lastEnd: { ...lastEnd, seenBy: lastEnd.seenBy.filter((id) => id !== userId) },
  });
}

/** The table with the tallies of all its rounds, if it has several. */
const withTotals = (table: HangmanTable): HangmanTable =>
  isContest(table) ? { ...table, tallies: totalsOf(table) } : table;

export const channelRules: ChannelRules = {
  ...single,
  act: (table, move, attempt) =>
    isContest(table) ? actAtContest(table, move, attempt) : single.act(table, move, attempt),
  view(table) {
    const view = single.view(table);
    if (!isContest(table)) return view;
    return { ...view, again: { ...view.again, ...table.contest.asked }, contest: contestView(table) };
  },
  due: (table) => (isContest(table) ? jobsOf(table) : []),
  run: async () => ({ kind: 'time' }),
  isOver: (table) => (isContest(table) ? hasEnded(table.contest) : single.isOver(table)),
  players(table) {
    if (!isContest(table)) return single.players(table);
    return [...new Set([...single.players(withTotals(table)), ...table.contest.lastEnd.seenBy])];
  },
  result(table) {
    if (!isContest(table)) return single.result(table);
    const totals = totalsOf(table);
    return table.theme && totals.length > 0 ? contestResult(totals, winnersOf(table)) : undefined;
  },
  winners: (table) => (isContest(table) ? winnersOf(table) : single.winners(table)),
  scores: (table) => single.scores(withTotals(table)),
  keeping: (table) => single.keeping(withTotals(table)),
  expired: (table) => (isContest(table) ? endContest(table, 'deserted') : single.expired(table)),
  closed: (table) => (isContest(table) ? endContest(table, 'stopped') : single.closed(table)),
  without: (table, userId) => single.without(isContest(table) ? withoutPlayer(table, userId) : table, userId),
};
