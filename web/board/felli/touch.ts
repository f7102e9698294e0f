// What a touch on a point means. A `path` is the chosen piece's point, and then its landings so far.
import { type Point, pieceAt } from '../../../src/games/felli/board.js';
import { type Game, legalMoves, play } from '../../../src/games/felli/game.js';
import type { Move } from '../../../src/games/felli/moves.js';
import { isRefusal, phraseOf } from '../../../src/games/refusal.js';
import { type Phrase, phrase } from '../../../src/games/words.js';
import { words } from '../words.js';
import { jumpedPoint } from './frames.js';

/** A point that the chosen piece can go to next. */
export interface Target {
  readonly point: Point;
  readonly takes: Point | undefined;
}

export type Touch = { readonly path: readonly Point[] } | { readonly move: Move } | { readonly fault: Phrase };

function movesAlong(game: Game, path: readonly Point[]): Move[] {
  return legalMoves(game).filter((move) => path.every((point, index) => move.path[index] === point));
}

export function targetsOf(game: Game, path: readonly Point[]): Target[] {
  const from = path.at(-1);
  if (!from) return [];
  const targets = new Map<Point, Target>();
  for (const move of movesAlong(game, path)) {
    const point = move.path[path.length];
    if (point) targets.set(point, { point, takes: move.captured ? jumpedPoint(from, point) : undefined });
  }
  return [...targets.values()];
}

/** The pieces of which one must capture. There are none where the player is free to step. */
export function mustCapture(game: Game): Point[] {
  const moves = legalMoves(game);
  if (game.settings.variant !== 'forced' || !moves[0]?.captured) return [];
  return [...new Set(moves.flatMap(({ path }) => path.slice(0, 1)))];
}

function choose(game: Game, point: Point): Touch {
  const owner = pieceAt(game.position, point);
  if (!owner) return { fault: words.felli.chooseFirst };
  if (owner !== game.position.turn) return { fault: phrase(words.felli.notYours, { point }) };
  if (movesAlong(game, [point]).length > 0) return { path: [point] };
  const points = mustCapture(game);
  return points.length > 0
    ? { fault: phrase(words.felli.mustCapture, { points: { or: points } }) }
    : { fault: phrase(words.felli.blocked, { point }) };
}

export function touch(game: Game, path: readonly Point[], point: Point): Touch {
  const isChoosing = path.length === 0 || (path.length === 1 && pieceAt(game.position, point) === game.position.turn);
  if (isChoosing) return point === path[0] ? { path: [] } : choose(game, point);
  const longer = [...path, point];
  const [next] = movesAlong(game, longer);
  if (next) return next.path.length === longer.length ? { move: next } : { path: longer };
  const [chain, another] = movesAlong(game, path).filter((move) => move.path.at(-1) === point);
  if (chain && !another) return { move: chain };
  const refusal = path.length === 1 && !chain && play(game, longer.join('-'));
  if (isRefusal(refusal)) return { fault: phraseOf(refusal) };
  return { fault: phrase(words.felli.jumpTo, { points: { or: targetsOf(game, path).map((target) => target.point) } }) };
}
