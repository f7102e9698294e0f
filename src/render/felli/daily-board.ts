import { type Game, makeMove, outcomeOf, PUZZLE_LENGTHS, type RatedMove, weekdayOf } from '../../games/felli/index.js';
import { button, buttonRows, controlId } from '../controls.js';
import { dailyEndRows, dateOf, nextPuzzleLine, streakLine } from '../daily.js';
import { ACCENT, type Board, type Message } from '../message.js';
import { counted, mention } from '../text.js';
import { moveRows, withBoard } from './look.js';
import { SIDE_NAMES } from './scene.js';
import { drawWarnings, MARKS, outlookText, recentTurns } from './words.js';

export interface PuzzleView {
  readonly id: string;
  readonly revision: number;
  readonly style: 'image' | 'text';
  readonly player: string;
  readonly day: number;
  readonly game: Game;
  readonly fastest: readonly boolean[];
  readonly slip: string | null;
  readonly streak: number;
  /** The fastest win from here, while the game runs. Its move is shown only after a slip. */
  readonly best: RatedMove | undefined;
}

function difficulty(day: number): string {
  return `Difficulty ${weekdayOf(day) + 1} of ${PUZZLE_LENGTHS.length}`;
}

function squares({ fastest, slip }: PuzzleView): string {
  return fastest.map((isFastest) => (isFastest ? '🟩' : '🟨')).join('') + (slip ? '🟥' : '');
}

function story(view: PuzzleView): string[] {
  const { game, best, slip, fastest, streak } = view;
  const side = game.settings.first;
  if (!best) return [`🎉 **Solved** in ${counted(fastest.length, 'move')}.`, squares(view), streakLine(streak)];
  if (slip) {
    const missed = `\`${slip}\` lets the win slip. \`${makeMove(best.move)}\` was ${outlookText(best.outlook)}.`;
    return [`💀 **Not this time.** ${missed}`, squares(view), streakLine(streak)];
  }
  const task = `${MARKS[side]} You are ${SIDE_NAMES[side]}, and have **${outlookText(best.outlook)}**.`;
  if (fastest.length === 0)
    return [task, 'Just one first move wins. You have one try, and must keep the win to the end.'];
  return [...recentTurns(game, 2), ...drawWarnings(game), task, squares(view)];
}

export function puzzleBoard(view: PuzzleView, now: number): Board {
  const { id, revision, game, day, slip, best, style } = view;
  const outcome = outcomeOf(game);
  const rows =
    slip || outcome
      ? dailyEndRows('felli', view, now)
      : moveRows(game, (move) => controlId('felli', 'daily-move', id, game.moves.length, move));
  const title = `Daily Felli, ${dateOf(day)}`;
  const embed = {
    title,
    color: slip ? ACCENT.lost : ACCENT[outcome ? 'won' : 'playing'],
    description: [...story(view), nextPuzzleLine(day, now)].join('\n'),
    footer: { text: `${difficulty(day)} · Captures are optional` },
  };
  const scene = { game, outcome, suggested: slip ? best?.move : undefined };
  return { id, revision, title, private: true, ...withBoard(scene, style, embed, rows) };
}

/** A square a move: no point is given away. */
export function puzzleShare(view: PuzzleView): Message {
  const { day, player, slip, fastest, streak } = view;
  const verdict = slip ? 'let the win slip' : `solved it in ${counted(fastest.length, 'move')}`;
  const lines = [
    `**Daily Felli, ${dateOf(day)}** (${difficulty(day).toLowerCase()})`,
    `${mention(player)} ${verdict}.`,
    squares(view),
  ];
  return {
    content: [...lines, ...(streak > 0 ? [streakLine(streak)] : [])].join('\n'),
    rows: buttonRows([button(controlId('felli', 'daily-open'), "Play today's", 'good')]),
  };
}
