// The runs that are played in channels, a jump at a press.
import { channelLedger } from '../../games/cat/ledger.js';
import { type CatTable, channelRules, type Move, restarted, runOf, startRun } from '../../games/cat/table.js';
import type { RunView } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import {
  type Aim,
  boardOf,
  type Call,
  type Caller,
  displayFor,
  explain,
  type Handled,
  isRefusal,
  lineOf,
  type Mode,
  nameOf,
  type Phrase,
  phrase,
  type Refusal,
  roomOf,
  type Style,
  type TableBoard,
} from '../../kit.js';
import { runBoard } from '../../render/cat/board.js';
import { bestToCompare } from './best.js';

export const channelMode: Mode<CatTable, Move, RunView, null> = {
  ...channelRules,
  title: words.title,
  draw: (view, t, { notice }) => runBoard(view, t, notice),
  describe: ({ names, player, progress }, t) =>
    t(words.listing, { name: nameOf(names, player), score: progress.score }),
};

const afterReset = ({ score }: CatTable): Phrase | undefined =>
  score > 0 ? phrase(words.notice.lastRunCounts, { score }) : undefined;

export async function boardWithBest(caller: Caller, table: CatTable, notice?: Phrase): Promise<TableBoard> {
  const bestBefore = table.ending ? await bestToCompare(caller, channelLedger, table, table.score) : table.bestBefore;
  return boardOf(caller, channelMode, { ...table, bestBefore }, { notice });
}

/** Starts the caller's run. If they have one, this shows it, or with `afresh` starts it again. */
export async function start(call: Call, asked: Style | undefined, afresh = false): Handled {
  const [display, line] = await Promise.all([
    displayFor(call, asked, 'image'),
    lineOf(call.services, channelLedger, call.place.scope, call.user.id),
  ]);
  const started = await roomOf(call, channelMode).change((room): { table: CatTable; notice?: Phrase } | Refusal => {
    const own = runOf(room.tables, call.user.id);
    const running = own && room.restyle(own, asked);
    if (running && afresh) return { table: room.put(restarted(room, running)), notice: afterReset(running) };
    if (running) return { table: running, notice: words.notice.alreadyRunning };
    const unasked = asked ? {} : { defaultStyle: display.style };
    const table = startRun(room, call.user, { ...display, ...unasked }, line?.best ?? 0);
    return isRefusal(table) ? table : { table };
  });
  return isRefusal(started)
    ? started
    : call.postBoard(boardOf(call, channelMode, started.table, { notice: started.notice }));
}

export async function play(call: Call, move: Move, aim: Aim = {}): Handled {
  const here = roomOf(call, channelMode);
  const before = move.kind === 'reset' ? runOf(await here.running(), call.user.id) : undefined;
  const table = await here.act(call.user, move, aim);
  if (isRefusal(table)) return explain(call, channelMode, table, aim);
  return call.showBoard(await boardWithBest(call, table, before && afterReset(before)));
}

/** The caller's run, or else their last. */
export async function latestRun(caller: Caller, style: Style | undefined): Promise<CatTable | undefined> {
  const here = roomOf(caller, channelMode);
  const running = await here.change((room) => {
    const own = runOf(room.tables, caller.user.id);
    return own && room.restyle(own, style);
  });
  const table = running ?? (await here.lastFinished(caller.user.id));
  return table && { ...table, style: style ?? table.style };
}
