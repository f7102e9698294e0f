import { dailyRules, dealDaily } from '../../games/hangman/daily.js';
import { channelRules } from '../../games/hangman/mode.js';
import type { Move } from '../../games/hangman/schema.js';
import type { HangmanTable } from '../../games/hangman/table.js';
import { type ChannelView, unsolved } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import { daily, type Mode, nameOf } from '../../kit.js';
import { channelBoard } from '../../render/hangman/channel-board.js';
import { contestBoard } from '../../render/hangman/contest-board.js';
import { dailyBoard, dailyShare } from '../../render/hangman/daily-board.js';
import { bundledIn } from './bundled.js';

/** A board's focus is the word that its keys play. */
const wordIn = (focus: string | undefined): number | undefined => (focus === undefined ? undefined : Number(focus));

export const channelMode: Mode<HangmanTable, Move, ChannelView, string> = {
  ...channelRules,
  title: words.title,
  draw(view, t, { focus, notice }) {
    const { contest } = view;
    const options = { word: wordIn(focus), notice: notice && t(notice) };
    return contest ? contestBoard({ ...view, contest }, t, options) : channelBoard(view, t, options);
  },
  describe({ game, starter, names, contest }, t) {
    if (contest) return t(words.contest.summary, { round: contest.round, rounds: contest.rounds });
    const open = unsolved(game).length;
    return starter
      ? t(words.table.summaryWithStarter, { open, name: nameOf(names, starter) })
      : t(words.table.summary, { open });
  },
};

export const dailyHangman = daily({
  ...dailyRules,
  deal: (table, seed, language) => dealDaily(table, seed, bundledIn(language)),
  command: 'hangman',
  title: words.daily.name,
  defaultStyle: 'text',
  draw: (view, t, time, { focus }) => dailyBoard(view, t, { time, word: wordIn(focus) }),
  share: dailyShare,
});
