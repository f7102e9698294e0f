import { statusOf } from '../../games/hangman/game.js';
import type { Turn } from '../../games/hangman/tally.js';
import { THEMES, type ThemeName } from '../../games/hangman/themes.js';
import { button, buttonRows, controlId } from '../controls.js';
import { dailyEndRows, dateOf, nextPuzzleLine, streakLine } from '../daily.js';
import type { Board, Message } from '../message.js';
import { counted, mention } from '../text.js';
import { describeTurn, framedBoard, type HangmanView } from './board.js';

export interface DailyView extends HangmanView {
  readonly player: string;
  readonly day: number;
  readonly streakBefore: number;
  readonly theme: ThemeName;
  readonly turns: readonly Turn[];
}

export function dailyBoard(view: DailyView, streak: number, now: number, word?: number): Board {
  const status = statusOf(view.game);
  const verdict = status === 'won' ? '🎉 **Solved!**' : '💀 **Out of lives.**';
  const stake = view.streakBefore > 0 ? [`🔥 A streak of **${counted(view.streakBefore, 'day')}** is at stake.`] : [];
  const headline =
    status === 'running' ? ['One try, for your eyes only: tap a letter.', ...stake] : [verdict, streakLine(streak)];
  const last = view.turns.at(-1);
  const board = framedBoard(view, {
    title: `Daily hangman, ${dateOf(view.day)}`,
    prefix: 'daily-',
    word: word ?? last?.word,
    above: [...headline, `Theme: **${THEMES[view.theme].title}**`, nextPuzzleLine(view.day, now)],
    below: { name: 'Latest', lines: last ? [`You ${describeTurn(last)}`] : [] },
    endRows: dailyEndRows('hangman', view, now),
  });
  return { ...board, private: true };
}

const squareOf = ({ found, solved }: Turn): string => (solved ? '⭐' : found > 0 ? '🟩' : '🟥');

/** A square a guess: no letter, length or theme is given away. */
export function dailyShare({ game, turns, player, day }: DailyView, streak: number): Message {
  const squares = game.words.map(
    (_, index) =>
      turns
        .filter(({ word }) => word === index + 1)
        .map(squareOf)
        .join('') || '⬜',
  );
  const misses = counted(turns.filter(({ found }) => found === 0).length, 'miss', 'misses');
  const verdict = streak > 0 ? `solved it with ${misses}` : 'ran out of lives';
  const lines = [`**Daily hangman, ${dateOf(day)}**`, `${mention(player)} ${verdict}.`, ...squares];
  return {
    content: [...lines, ...(streak > 0 ? [streakLine(streak)] : [])].join('\n'),
    rows: buttonRows([button(controlId('hangman', 'daily-open'), "Play today's", 'good')]),
  };
}
