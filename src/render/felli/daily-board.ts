import type { DailyTime } from '../../games/daily.js';
import { outcomeOf, PUZZLE_LENGTHS, playedMove, weekdayOf } from '../../games/felli/index.js';
import type { PuzzleView } from '../../games/felli/view.js';
import { words } from '../../games/felli/words.js';
import type { Language } from '../../games/words.js';
import { controlId } from '../controls.js';
import { dailyEndRows, dateOf, nextPuzzleLine, playTodayRows, streakLine } from '../daily.js';
import { ACCENT, type Board, type Message } from '../message.js';
import { mention } from '../text.js';
import { moveRows, withBoard } from './look.js';
import { drawWarnings, MARKS, outlookText, recentTurns } from './sentences.js';

function squares({ fastest, slip }: PuzzleView): string {
  return fastest.map((isFastest) => (isFastest ? '🟩' : '🟨')).join('') + (slip ? '🟥' : '');
}

function progressLines(view: PuzzleView, t: Language): string[] {
  const { game, slip, fastest, streak } = view;
  if (!view.outlook) return [t(words.daily.won, { moves: fastest.length }), squares(view), streakLine(streak, t)];
  const outlook = outlookText(view.outlook, t);
  if (slip) {
    const verdict = t(words.daily.lost, { slip: slip.played, move: slip.winning, outlook });
    return [verdict, squares(view), streakLine(streak, t)];
  }
  const side = game.settings.first;
  const task = t(words.daily.task, { mark: MARKS[side], side: words.side[side], outlook });
  if (fastest.length === 0) return [task, t(words.daily.oneTry)];
  return [...recentTurns(game, 2, t), ...drawWarnings(game, t), task, squares(view)];
}

export function puzzleBoard(view: PuzzleView, t: Language, time: DailyTime): Board {
  const { id, game, day, slip, style } = view;
  const outcome = outcomeOf(game);
  const rows =
    slip || outcome
      ? dailyEndRows('felli', view, time, t)
      : moveRows(game, (move) => controlId('felli', 'daily-move', id, game.moves.length, move), t);
  const title = t(words.daily.title, { date: dateOf(day, t) });
  const embed = {
    title,
    color: slip ? ACCENT.lost : ACCENT[outcome ? 'won' : 'playing'],
    description: [...progressLines(view, t), nextPuzzleLine(time, t)].join('\n'),
    footer: { text: t(words.daily.footer, { level: weekdayOf(day) + 1, levels: PUZZLE_LENGTHS.length }) },
  };
  const scene = { game, outcome, suggested: slip ? playedMove(slip.winning) : undefined };
  return { title, ...withBoard(scene, t, style, embed, rows) };
}

/** A square a move: no point is given away. */
export function puzzleShare(view: PuzzleView, t: Language): Message {
  const { day, slip, fastest, streak } = view;
  const player = mention(view.player);
  const lines = [
    t(words.daily.shareTitle, { date: dateOf(day, t), level: weekdayOf(day) + 1, levels: PUZZLE_LENGTHS.length }),
    slip ? t(words.daily.shareLost, { player }) : t(words.daily.shareWon, { player, moves: fastest.length }),
    squares(view),
    ...(streak > 0 ? [streakLine(streak, t)] : []),
  ];
  return { content: lines.join('\n'), rows: playTodayRows('felli', t) };
}
