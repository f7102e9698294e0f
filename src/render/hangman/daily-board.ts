import type { DailyTime } from '../../games/daily.js';
import type { Turn } from '../../games/hangman/tally.js';
import type { DailyView } from '../../games/hangman/view.js';
import { words } from '../../games/hangman/words.js';
import type { Language } from '../../games/words.js';
import { dailyEndRows, dateOf, nextPuzzleLine, playTodayRows, streakLine } from '../daily.js';
import type { Board, Message } from '../message.js';
import { mention } from '../text.js';
import { describeTurn, hangmanBoard, languageLines } from './board.js';

function headline({ game, streak, streakBefore: days }: DailyView, t: Language): string[] {
  if (game.status === 'running') return [t(words.daily.task), ...(days > 0 ? [t(words.daily.stake, { days })] : [])];
  return [game.status === 'won' ? t(words.daily.won) : t(words.daily.lost), streakLine(streak, t)];
}

export function dailyBoard(
  view: DailyView,
  t: Language,
  { time, word }: { time: DailyTime; word?: number | undefined },
): Board {
  const last = view.turns.at(-1);
  const clue = t(words.board.theme, { theme: words.theme[view.theme] });
  return hangmanBoard(view, t, {
    title: t(words.daily.title, { date: dateOf(view.day, t) }),
    prefix: 'daily-',
    word: word ?? last?.word,
    above: [...headline(view, t), clue, ...languageLines(view, t), nextPuzzleLine(time, t)],
    below: [{ name: t(words.board.latest), lines: last ? [describeTurn(last, t)] : [] }],
    endRows: dailyEndRows('hangman', view, time, t),
  });
}

const squareOf = ({ found, solved }: Turn): string => (solved ? '⭐' : found > 0 ? '🟩' : '🟥');

/** A square a guess: no letter, length or theme is given away. */
export function dailyShare({ game, turns, player, day, streak }: DailyView, t: Language): Message {
  const squares = game.words.map(
    ({ number }) =>
      turns
        .filter(({ word }) => word === number)
        .map(squareOf)
        .join('') || '⬜',
  );
  const misses = turns.filter(({ found }) => found === 0).length;
  const lines =
    streak > 0
      ? [t(words.daily.shareWon, { player: mention(player), misses }), ...squares, streakLine(streak, t)]
      : [t(words.daily.shareLost, { player: mention(player) }), ...squares];
  const title = t(words.daily.title, { date: dateOf(day, t) });
  return { content: [`**${title}**`, ...lines].join('\n'), rows: playTodayRows('hangman', t) };
}
