import { clearanceAt, reachOf, type Story, TRAITS, type Turn } from '../../games/cat/index.js';
import { codeBlock } from '../text.js';
import { describeTurn } from './words.js';

/** Fits a phone. */
const COLUMNS = 30;
const ROWS = 7;
const FACES = { weak: '=u.u=', normal: '=^.^=', super: '=*o*=' };

/**
 * The turn in characters: the cat at `@`, its jump from there in dots, the obstacle in `#`, the marks on the ground.
 * A column is too coarse to decide a close call, so the lengths follow in figures.
 */
export function textBoard({ turn, run }: Story): string {
  const face = run.hit ? '=x.x=' : FACES[run.progress.state];
  const drawing = [' /\\_/\\', `(${face})`, ...drawTurn(turn)].map((row) => row.trimEnd());
  return [codeBlock(drawing), ...describeTurn(turn).map((fact) => fact.replace(/^\w+:/, '**$&**'))].join('\n');
}

function drawTurn({ run, obstacle, marks }: Turn): string[] {
  const { progress } = run;
  const reach = reachOf(progress);
  const column = Math.max(reach, obstacle.right - run.x) / (COLUMNS - 1);
  const row = TRAITS[progress.state].height / ROWS;
  const columnOf = (x: number): number => Math.round((x - run.x) / column);
  const columns = Array.from({ length: COLUMNS }, (_, index) => index);

  const heights = columns.map((index) => {
    const here = obstacle.pieces.filter(({ left, right }) => columnOf(left) <= index && index <= columnOf(right));
    return Math.ceil(Math.max(0, ...here.map(({ height }) => height)) / row - 0.5);
  });
  const arch = columns.map((index) => Math.ceil(clearanceAt(progress, index * column) / row - 0.5));
  const sky = Array.from({ length: ROWS }, (_, fromTop) => {
    const level = ROWS - fromTop;
    const cell = (index: number): string => ((heights[index] ?? 0) >= level ? '#' : arch[index] === level ? '.' : ' ');
    return columns.map(cell).join('');
  });
  const ground = columns.map((index) => marks.find(({ x }) => columnOf(x) === index)?.number ?? (index ? '=' : '@'));
  return [...sky, ground.join('')];
}
