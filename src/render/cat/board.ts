import { type RunView, storyOf } from '../../games/cat/view.js';
import { words } from '../../games/cat/words.js';
import type { Language, Phrase } from '../../games/words.js';
import { button, buttonRows, controlId } from '../controls.js';
import { ACCENT, type Board, embedMessage, type Row } from '../message.js';
import { nameOf } from '../text.js';
import { storyPicture } from './picture.js';
import { replayPicture } from './replay.js';
import { describeBest, describeLeap, describeProgress } from './sentences.js';
import { textBoard } from './text-board.js';

export function runBoard(view: RunView, t: Language, notice?: Phrase): Board {
  const { ending, last, recording } = view;
  const title = t(words.title);
  const hasScene = !ending || last !== null;
  // Text has no replay, and a choice that was never made is not worth drawing.
  const hasDrawing = !ending || ending === 'crashed';
  const draw: Board['draw'] = () => (recording ? replayPicture(storyOf(recording), t) : storyPicture(view, t));
  return {
    title,
    draw: hasScene && view.style === 'image' ? draw : undefined,
    message(picture) {
      const howToRead = picture ? words.board.howToReadPicture : words.board.howToReadText;
      const lines = ending ? endLines(view, t) : [progressLine(view, t), last ? describeLeap(last, t) : t(howToRead)];
      const drawing = hasDrawing && !picture && textBoard(view, t);
      const description = [notice && t(notice), ...lines, drawing].filter(Boolean).join('\n');
      return embedMessage({ title, color: colorOf(view), description }, picture, rowsOf(view, t));
    },
  };
}

function isRecord({ ending, bestBefore, progress }: RunView): boolean {
  return ending !== 'closed' && progress.score > bestBefore;
}

function colorOf(view: RunView): number {
  if (!view.ending) return ACCENT.playing;
  if (isRecord(view)) return ACCENT.won;
  return view.ending === 'crashed' ? ACCENT.lost : ACCENT.quiet;
}

function progressLine(view: RunView, t: Language): string {
  const [name, progress] = [nameOf(view.names, view.player), describeProgress(view.progress, t)];
  if (!view.bestBefore) return t(words.board.firstRun, { name, progress });
  if (isRecord(view)) return t(words.board.aboveBest, { name, progress });
  return t(words.board.belowBest, { name, progress, best: view.bestBefore });
}

function endLines({ names, player, ending, bestBefore, last, progress }: RunView, t: Language): string[] {
  const [name, score] = [nameOf(names, player), progress.score];
  if (ending === 'closed') return [t(words.board.closed, { name, score })];
  return [
    ending === 'crashed' ? t(words.board.crashed, { name, score }) : t(words.board.quit, { name, score }),
    describeBest(score, bestBefore, t),
    ...(last?.crash ? [describeLeap(last, t)] : []),
  ];
}

function rowsOf({ id, revision, ending, style, isStyleAsked, turn }: RunView, t: Language): Row[] {
  const again = controlId('cat', 'again', ...(isStyleAsked ? [style] : []));
  if (ending) return buttonRows([button(again, t(words.button.again), 'primary')]);
  const move = (action: string, ...args: number[]): string => controlId('cat', action, id, revision, ...args);
  const jumps = turn.marks.map(({ number: mark }) =>
    button(move('jump', mark), t(words.button.jump, { mark }), 'primary'),
  );
  return [
    ...buttonRows(jumps),
    ...buttonRows([button(move('reset'), t(words.button.reset)), button(move('quit'), t(words.button.quit))]),
  ];
}
