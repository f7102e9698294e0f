// A game as the board shows it: one frame for each hop, so that a chain can be followed jump by jump.
import { useEffect, useRef, useState } from 'preact/hooks';
import { isKing, type Point, type Position, pointsOf, SIDES, type Side } from '../../../src/games/felli/board.js';
import { type Game, historyOf } from '../../../src/games/felli/game.js';
import { playedMove } from '../../../src/games/felli/notation.js';

export interface Piece {
  /** Where it began, which names it for the whole game. */
  readonly id: Point;
  readonly side: Side;
  /** Where it stands, or where it was taken. */
  readonly point: Point;
  readonly isKing: boolean;
  /** How many of its side were taken before it. Set once it is off the board. */
  readonly takenAs?: number;
}

export interface Frame {
  /** Every hop that led here. */
  readonly key: string;
  readonly pieces: readonly Piece[];
  /** The points that the latest turn has touched so far, and the pieces that it has taken. */
  readonly trail: readonly Point[];
  readonly taken: readonly Piece[];
}

/** As long as a piece's transition in style.css, and a short rest. */
const HOP_MS = 340;
/** A board that is further behind than this skips to the present. */
const MOST_HOPS_BEHIND = 12;

function firstFrame(position: Position): Frame {
  const pieces = SIDES.flatMap((side) =>
    pointsOf(position[side]).map((point) => ({ id: point, side, point, isKing: isKing(position, point) })),
  );
  return { key: pieces.map(({ id }) => id).join(), pieces, trail: [], taken: [] };
}

/** The point whose piece a jump takes. */
export function jumpedPoint(from: Point, to: Point): Point | undefined {
  return pointsOf(playedMove(`${from}x${to}`).captured)[0];
}

export function pieceOn({ pieces }: Frame, point: Point | undefined): Piece | undefined {
  return pieces.find((piece) => piece.point === point && piece.takenAs === undefined);
}

function afterHop(frame: Frame, from: Point, to: Point, isJump: boolean, crowns: boolean): Frame {
  const [mover, jumped] = [pieceOn(frame, from), isJump ? pieceOn(frame, jumpedPoint(from, to)) : undefined];
  const takenAs = frame.pieces.filter((piece) => piece.side === jumped?.side && piece.takenAs !== undefined).length;
  const pieces = frame.pieces.map((piece) => {
    if (piece === mover) return { ...piece, point: to, isKing: piece.isKing || crowns };
    return piece === jumped ? { ...piece, takenAs } : piece;
  });
  const taken = jumped ? [...frame.taken, jumped] : frame.taken;
  return { key: `${frame.key} ${from}${to}`, pieces, trail: [...frame.trail, to], taken };
}

/** The frames of a game, and then those of the jumps in `begun`, a chain that is not yet finished. */
export function framesOf(game: Game, begun: readonly Point[] = []): [Frame, ...Frame[]] {
  const history = historyOf(game);
  let frame = firstFrame((history[0] ?? game).position);
  const frames: [Frame, ...Frame[]] = [frame];
  function addTurn([start, ...landings]: readonly Point[], isJump: boolean, after?: Position): void {
    if (!start) return;
    frame = { ...frame, trail: [start], taken: [] };
    for (const to of landings) {
      frame = afterHop(frame, frame.trail.at(-1) ?? start, to, isJump, after !== undefined && isKing(after, to));
      frames.push(frame);
    }
  }
  for (const [index, entry] of game.moves.entries()) {
    const { path, captured } = playedMove(entry);
    addTurn(path, captured !== 0, history[index + 1]?.position);
  }
  addTurn(begun, true);
  return frames;
}

/** The frame to show now. It walks up to the last one a hop at a time, and goes back or far ahead at once. */
export function useFrame(frames: readonly [Frame, ...Frame[]]): Frame {
  const last = frames.at(-1) ?? frames[0];
  const [shownKey, setShownKey] = useState(last.key);
  const shownAt = useRef(Number.NEGATIVE_INFINITY);
  const index = frames.findIndex(({ key }) => key === shownKey);
  const walks =
    index >= 0 && frames.length - index <= MOST_HOPS_BEHIND && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const nextKey = ((walks && frames[index + 1]) || last).key;
  useEffect(() => {
    if (nextKey === shownKey) return;
    const show = (): void => {
      shownAt.current = performance.now();
      setShownKey(nextKey);
    };
    const timer = setTimeout(show, walks ? shownAt.current + HOP_MS - performance.now() : 0);
    return () => clearTimeout(timer);
  }, [nextKey, shownKey, walks]);
  return (walks && frames[index]) || last;
}
