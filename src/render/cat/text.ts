import {
  CAT_LENGTH,
  clearanceAt,
  type Leap,
  type Point,
  type Run,
  reachOf,
  type Story,
  TRAITS,
  type Turn,
} from '../../games/cat/index.js';
import { codeBlock } from '../text.js';
import { describeTurn } from './words.js';

/** Fits a phone. */
const COLUMNS = 30;
const ROWS = 7;
const FACES = { weak: '=u.u=', normal: '=^.^=', super: '=*o*=' };

/**
 * The turn in characters: the cat at `@`, its jump from there in dots, the obstacle in `#`, the marks on the ground.
 * After a crash the dots are the jump that was made, and `X` is where it touched.
 * A column is too coarse to decide a close call, so the lengths follow in figures.
 */
export function textBoard({ leaps, turn, run }: Story): string {
  const crash = run.hit && leaps.at(-1);
  const face = crash ? '=x.x=' : FACES[run.progress.state];
  const drawing = [' /\\_/\\', `(${face})`, ...drawTurn(turn, crash)].map((row) => row.trimEnd());
  return [codeBlock(drawing), ...describeTurn(turn).map((fact) => fact.replace(/^\w+:/, '**$&**'))].join('\n');
}

function drawTurn({ run, obstacle, marks }: Turn, crash: Leap | undefined): string[] {
  const { progress } = run;
  const reach = reachOf(progress);
  const takeOff = crash ? crash.mark.x - run.x : 0;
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
  const touch = crash && touchOf(crash.after);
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
function touchOf({ x, y, hit }: Run): Point {
  return { x: Math.max(x - CAT_LENGTH, hit?.left ?? x), y };
}
