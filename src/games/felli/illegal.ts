import { type Refusal, refuse } from '../refusal.js';
import { LINES, opponentOf, type Point, type Position, pieceAt, pointsOf } from './board.js';
import { type Move, moveBetween, positionAfter, type Variant } from './moves.js';
import { makeMove } from './notation.js';

/** Why the rules forbid a move. */
export type IllegalMove = Refusal<
  | 'incomplete'
  | 'no-piece'
  | 'not-your-piece'
  | 'not-on-a-line'
  | 'too-far'
  | 'occupied'
  | 'nothing-to-jump'
  | 'one-move-only'
  | 'capture-compulsory'
  | 'chain-unfinished'
>;

/** Names the first fault in a path that is none of the `legal` moves. */
export function explainIllegal(
  position: Position,
  variant: Variant,
  path: readonly Point[],
  legal: readonly Move[],
): IllegalMove {
  const [start, ...landings] = path;
  if (!start || landings.length === 0) {
    return refuse('incomplete', 'A move names where a piece starts and where it lands, such as `b2-c3`.');
  }
  return (
    ownerFault(position, start) ?? pathFault(position, variant, start, landings, legal) ?? captureFault(path, legal)
  );
}

function ownerFault(position: Position, start: Point): IllegalMove | undefined {
  const owner = pieceAt(position, start);
  const yours = `Yours are on ${pointsOf(position[position.turn]).join(', ')}.`;
  if (!owner) return refuse('no-piece', `There is no piece on ${start}. ${yours}`);
  if (owner !== position.turn) return refuse('not-your-piece', `That is not your piece on ${start}. ${yours}`);
  return undefined;
}

function pathFault(
  position: Position,
  variant: Variant,
  start: Point,
  landings: readonly Point[],
  legal: readonly Move[],
): IllegalMove | undefined {
  const own = legal.filter((move) => move.path[0] === start);
  const wayOut = own.length > 0 ? `From ${start} you can play ${listed(own)}.` : `You can play ${listed(legal)}.`;
  let board = position;
  let from = start;
  for (const to of landings) {
    const hop = moveBetween(from, to);
    if (!hop) return gapFault(from, to, wayOut);
    if (pieceAt(board, to)) return refuse('occupied', `${to} is occupied. ${wayOut}`);
    if (hop.captured & ~board[opponentOf(board.turn)]) {
      return refuse('nothing-to-jump', `There is no enemy piece on ${pointsOf(hop.captured)} to jump. ${wayOut}`);
    }
    if (landings.length > 1 && (variant === 'simple' || !hop.captured)) {
      const rule = variant === 'simple' ? 'one step or one jump' : 'one step, or jumps only';
      return refuse('one-move-only', `A turn is ${rule}. ${wayOut}`);
    }
    board = { ...positionAfter(board, hop), turn: board.turn };
    from = to;
  }
  return undefined;
}

function gapFault(from: Point, to: Point, wayOut: string): IllegalMove {
  if (from === to) return refuse('incomplete', `The piece has to leave ${from}. ${wayOut}`);
  return LINES.some((line) => line.includes(from) && line.includes(to))
    ? refuse('too-far', `${to} is too far from ${from}: step to the next point, or jump one piece. ${wayOut}`)
    : refuse('not-on-a-line', `${from} and ${to} are not on a line. ${wayOut}`);
}

/** The path is sound in itself, so it breaks a rule of `forced`. */
function captureFault(path: readonly Point[], legal: readonly Move[]): IllegalMove {
  const longer = legal.filter((move) => path.every((point, index) => move.path[index] === point));
  return longer.length > 0
    ? refuse('chain-unfinished', `That piece can jump again, so it must: play ${listed(longer)}.`)
    : refuse('capture-compulsory', `A capture is compulsory: play ${listed(legal)}.`);
}

/** Moves as alternatives, in Markdown. */
export function listed(moves: readonly Move[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(moves.map((move) => `\`${makeMove(move)}\``));
}
