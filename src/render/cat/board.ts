import type { Story } from '../../games/cat/index.js';
import { button, buttonRows, controlId } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { type Names, nameOf } from '../text.js';
import { storyPicture } from './picture.js';
import { replayPicture } from './replay.js';
import { textBoard } from './text.js';
import { describeLeap, describeProgress, points } from './words.js';

export const TITLE = 'Cat runner';

export interface RunView {
  readonly id: string;
  readonly revision: number;
  readonly style: 'image' | 'text';
  readonly names: Names;
  readonly player: string;
  readonly ending: 'crashed' | 'quit' | 'closed' | null;
  /** The player's best, leaving this run aside. */
  readonly bestBefore: number;
}

const INSTRUCTIONS = {
  picture: 'The white arch is a jump from where the cat stands. Pick the mark from which it clears the obstacle.',
  text: 'The dots are a jump from `@`, where the cat stands. Pick the mark from which it clears the `#`s.',
};

export function runBoard(view: RunView, story: Story, notice?: string): Board {
  const { id, revision, ending } = view;
  const hasScene = !ending || story.leaps.length > 0;
  // Text has no replay, and a choice that was never made is not worth drawing.
  const hasDrawing = !ending || ending === 'crashed';
  const draw = ending ? replayPicture : storyPicture;
  return {
    id,
    revision,
    title: TITLE,
    draw: hasScene && view.style === 'image' ? () => draw(story) : undefined,
    message(picture) {
      const lines = ending ? endLines(view, story) : turnLines(view, story, picture ? 'picture' : 'text');
      const description = [notice, ...lines, hasDrawing && !picture && textBoard(story)].filter(Boolean).join('\n');
      return embedMessage({ title: TITLE, color: colorOf(view, story), description }, picture, rowsOf(view, story));
    },
  };
}

function isRecord({ ending, bestBefore }: RunView, { run }: Story): boolean {
  return ending !== 'closed' && run.progress.score > bestBefore;
}

function colorOf(view: RunView, story: Story): number {
  if (!view.ending) return ACCENT.playing;
  if (isRecord(view, story)) return ACCENT.won;
  return view.ending === 'crashed' ? ACCENT.lost : ACCENT.quiet;
}

function turnLines(view: RunView, story: Story, form: keyof typeof INSTRUCTIONS): string[] {
  const last = story.leaps.at(-1);
  const best = isRecord(view, story) ? 'A new best!' : `Best: ${view.bestBefore}.`;
  return [
    `${nameOf(view.names, view.player)}: ${describeProgress(story.run.progress)}${view.bestBefore ? ` ${best}` : ''}`,
    last ? describeLeap(last) : INSTRUCTIONS[form],
  ];
}

function endLines(view: RunView, story: Story): string[] {
  const name = nameOf(view.names, view.player);
  const score = `**${points(story.run.progress.score)}**`;
  if (view.ending === 'closed') return [`A moderator closed the run of ${name} at ${score}. It does not count.`];
  const last = story.leaps.at(-1);
  return [
    `${name} ${view.ending === 'crashed' ? 'scored' : 'stopped at'} ${score}.`,
    describeBest(story.run.progress.score, view.bestBefore),
    ...(last?.after.hit ? [describeLeap(last)] : []),
  ];
}

export function describeBest(score: number, bestBefore: number): string {
  if (score <= bestBefore) return `Personal best: **${bestBefore}**.`;
  return `🏆 A new personal best: **${score}**${bestBefore ? `, up from ${bestBefore}` : ''}!`;
}

function rowsOf({ id, revision, ending, style }: RunView, { turn }: Story): Row[] {
  if (ending) return buttonRows([button(controlId('cat', 'again', style), 'Run again', 'primary')]);
  const move = (action: string, ...args: number[]): string => controlId('cat', action, id, revision, ...args);
  return [
    ...buttonRows(turn.marks.map(({ number }) => button(move('jump', number), `Jump ${number}`, 'primary'))),
    ...buttonRows([button(move('reset'), 'Reset'), button(move('quit'), 'Quit')]),
  ];
}
