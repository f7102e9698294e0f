import { CAT_LENGTH, clearanceAt, type Point, reachOf, TRAITS } from '../../games/cat/index.js';
import type { Crash, LeapView, StoryView, TurnView } from '../../games/cat/view.js';
import type { Language } from '../../games/words.js';
import { codeBlock } from '../text.js';
import { describeTurn } from './sentences.js';

/** Fits a phone. */
const COLUMNS = 30;
const ROWS = 7;
const FACES = { weak: '=u.u=', normal: '=^.^=', super: '=*o*=' };

/**
 * The turn in characters: the cat at `@`, its jump from there in dots, the obstacle in `#`, the marks on the ground.
 * After a crash the dots are the jump that was made, and `X` is where it touched.
 * A column is too coarse to decide a close call, so the lengths follow in figures.
 */
export function textBoard({ turn, last, progress }: StoryView, t: Language): string {
  const face = last?.crash ? '=x.x=' : FACES[progress.state];
  const drawing = [' /\\_/\\', `(${face})`, ...drawTurn(turn, last)].map((row) => row.trimEnd());
  return [codeBlock(drawing), ...describeTurn(turn, t)].join('\n');
}

function drawTurn({ run, obstacle, marks }: TurnView, last: LeapView | null): string[] {
  const { progress } = run;
  const reach = reachOf(progress);
  const takeOff = last?.crash ? last.mark.x - run.x : 0;
  const column = Math.max(takeOff + reach, obstacle.right - run.x) / (COLUMNS - 1);
  const row = TRAITS[progress.state].height / ROWS;
  const columnOf = (x: number): number => Math.round((x - run.x) / column);
  const levelOf = (y: number): number => Math.ceil(y / row - 0.5);
  const columns = Array.from({ length: COLUMNS }, (_, index) => index);

  const heights = columns.map((index) => {
    const here = obstacle.pieces.filter(({ left, right }) => columnOf(left) <= index && index <= columnOf(right));
    return levelOf(Math.max(0, ...here.map(({ height }) => height)));
  });
  const arch = columns.map((index) => levelOf(clearanceAt(progress, index * column - takeOff)));
  const touch = last?.crash && touchOf(last.after, last.crash);
  const sky = Array.from({ length: ROWS }, (_, fromTop) => {
    const level = ROWS - fromTop;
    const cells = columns.map((index): string =>
      (heights[index] ?? 0) >= level ? '#' : arch[index] === level ? '.' : ' ',
    );
    if (touch && level === Math.max(1, levelOf(touch.y))) cells[columnOf(touch.x)] = 'X';
    return cells.join('');
  });
  const ground = columns.map((index) => marks.find(({ x }) => columnOf(x) === index)?.number ?? (index ? '=' : '@'));
  return [...sky, ground.join('')];
}

/** Where the arch meets the piece: at its face, or else under the hind paws. */
function touchOf({ x, y }: Point, { hit }: Crash): Point {
  return { x: Math.max(x - CAT_LENGTH, hit.left), y };
}
