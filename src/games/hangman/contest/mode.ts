// The channel's mode. A contest is one of its tables, so a channel has a contest or a single game, and never both.
import type { Job } from '../../mode.js';
import { contestResult } from '../ledger.js';
import { type ChannelRules, channelRules as single } from '../table.js';
import { actAtContest } from './moves.js';
import { endContest } from './rounds.js';
import { totalsOf, winnersOf } from './scores.js';
import { type ContestTable, changed, hasEnded, isContest } from './state.js';
import { contestView } from './view.js';

function jobsOf({ contest: { phase, until: at } }: ContestTable): Job[] {
  return [phase === 'pause' ? { kind: 'close', at } : { kind: 'work', at, isSlow: false }];
}

function withoutPlayer(table: ContestTable, userId: string): ContestTable {
  const { earlier, regulars, lastEnd } = table.contest;
  return changed(table, {
    earlier: earlier.filter(({ id }) => id !== userId),
    regulars: regulars.filter((id) => id !== userId),
    lastEnd: { ...lastEnd, seenBy: lastEnd.seenBy.filter((id) => id !== userId) },
  });
}

export const rulesWithContests: ChannelRules = {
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
    return [...new Set([...single.players({ ...table, tallies: totalsOf(table) }), ...table.contest.lastEnd.seenBy])];
  },
  result(table) {
    if (!isContest(table)) return single.result(table);
    const totals = totalsOf(table);
    return table.theme && totals.length > 0 ? contestResult(totals, winnersOf(table)) : undefined;
  },
  winners: (table) => (isContest(table) ? winnersOf(table) : single.winners(table)),
  scores: (table) => single.scores(isContest(table) ? { ...table, tallies: totalsOf(table) } : table),
  keeping: (table) => single.keeping(isContest(table) ? { ...table, tallies: totalsOf(table) } : table),
  expired: (table) => (isContest(table) ? endContest(table, 'deserted') : single.expired(table)),
  closed: (table) => (isContest(table) ? endContest(table, 'stopped') : single.closed(table)),
  without: (table, userId) => single.without(isContest(table) ? withoutPlayer(table, userId) : table, userId),
};
