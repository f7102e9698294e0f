import { isRefusal, quote, type Refusal, refuse } from '../refusal.js';
import { isPoint, POINTS, type Point, setOf } from './board.js';
import { type Move, moveBetween } from './moves.js';
import { words } from './words.js';

/** Why some text names no points. */
export type NotationRefusal = Refusal<'unreadable' | 'no-such-point'>;

/** A move as `b2-c3`, `d4xb2` or `a1xc3xe5`. */
export function makeMove(move: Move): string {
  return move.path.join(move.captured ? 'x' : '-');
}

/** Folds away case, spacing and the dashes and crosses that phones put in. */
export function normalised(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('×', 'x');
}

/** The points that some text names, in order, however they are cased, spaced or joined. */
export function parsePoints(text: string): Point[] | NotationRefusal {
  const names = normalised(text).replace(/[-x,>→]/g, '');
  if (!/^([a-z]\d)+$/.test(names)) return refuse('unreadable', words.move.unreadable, { text: quote(text) });
  const points: string[] = names.match(/../g) ?? [];
  const stray = points.find((name): boolean => !isPoint(name));
  if (stray) return refuse('no-such-point', words.move.noSuchPoint, { text: quote(stray), points: POINTS.join(' ') });
  return points.filter(isPoint);
}

/** The move that an entry of a game's own history stands for. */
export function playedMove(entry: string): Move {
  const path = parsePoints(entry);
  if (isRefusal(path)) throw new RangeError(`Not a move: ${entry}`);
  const hops = path.flatMap((from, index) => path.slice(index + 1, index + 2).map((to) => moveBetween(from, to)));
  // Only its sign tells a king's slide past one point from a jump.
  const captured = entry.includes('-') ? 0 : hops.reduce((set, hop) => set | (hop?.captured ?? 0), 0);
  return { path, from: setOf(...path.slice(0, 1)), to: setOf(...path.slice(-1)), captured };
}
