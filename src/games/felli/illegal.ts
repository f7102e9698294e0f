import { type Refusal, refuse } from '../refusal.js';
import { type List, type Phrase, phrase } from '../words.js';
import { FAR_CORNERS, isKing, opponentOf, type Point, type Position, pieceAt, pointsOf } from './board.js';
import { type Move, moveBetween, pointsBetween, positionAfter, type Variant } from './moves.js';
import { makeMove } from './notation.js';
import { words } from './words.js';

/** Why the rules forbid a move. */
export type IllegalMove = Refusal<
  | 'incomplete'
  | 'no-piece'
  | 'not-your-piece'
  | 'not-on-a-line'
  | 'too-far'
  | 'occupied'
  | 'nothing-to-jump'
  | 'not-a-king'
  | 'blocked'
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
  if (!start || landings.length === 0) return refuse('incomplete', words.move.incomplete);
  return (
    ownerFault(position, start) ?? pathFault(position, variant, start, landings, legal) ?? captureFault(path, legal)
  );
}

function ownerFault(position: Position, start: Point): IllegalMove | undefined {
  const owner = pieceAt(position, start);
  const yours = pointsOf(position[position.turn]).join(', ');
  if (!owner) return refuse('no-piece', words.move.noPiece, { point: start, yours });
  if (owner !== position.turn) return refuse('not-your-piece', words.move.notYourPiece, { point: start, yours });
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
  const wayOut =
    own.length > 0
      ? phrase(words.move.playFromThere, { point: start, moves: anyOfMoves(own) })
      : phrase(words.move.playAnother, { moves: anyOfMoves(legal) });
  if (variant === 'promotion') {
    if (landings.length > 1) return refuse('one-move-only', words.move.oneMoveOnly, { variant, wayOut });
    const fault = landings[0] && slideFault(position, start, landings[0], wayOut);
    if (fault) return fault;
  }
  let board = position;
  let from = start;
  for (const to of landings) {
    const hop = moveBetween(from, to);
    if (!hop) return gapFault(from, to, wayOut);
    if (pieceAt(board, to)) return refuse('occupied', words.move.occupied, { point: to, wayOut });
    if (hop.captured & ~board[opponentOf(board.turn)]) {
      return refuse('nothing-to-jump', words.move.nothingToJump, { point: pointsOf(hop.captured).join(), wayOut });
    }
    if (landings.length > 1 && (variant === 'simple' || !hop.captured)) {
      return refuse('one-move-only', words.move.oneMoveOnly, { variant, wayOut });
    }
    board = { ...positionAfter(board, hop), turn: board.turn };
    from = to;
  }
  return undefined;
}

/** What is wrong with a move along a line to an empty point, if its piece is a king, or would have to be one. */
function slideFault(position: Position, from: Point, to: Point, wayOut: Phrase): IllegalMove | undefined {
  const passed = pointsBetween(from, to);
  if (!passed) return undefined;
  const point = passed.find((each) => pieceAt(position, each));
  if (pieceAt(position, to)) return refuse('occupied', words.move.occupied, { point: to, wayOut });
  if (isKing(position, from)) return point && refuse('blocked', words.move.blocked, { point, wayOut });
  const corners = { or: pointsOf(FAR_CORNERS[position.turn]) };
  return point ? undefined : refuse('not-a-king', words.move.notAKing, { from, corners, wayOut });
}

function gapFault(from: Point, to: Point, wayOut: Phrase): IllegalMove {
  if (from === to) return refuse('incomplete', words.move.mustLeave, { from, wayOut });
  return pointsBetween(from, to)
    ? refuse('too-far', words.move.tooFar, { from, to, wayOut })
    : refuse('not-on-a-line', words.move.notOnALine, { from, to, wayOut });
}

/** The path is sound in itself, so it breaks a rule of `forced`. */
function captureFault(path: readonly Point[], legal: readonly Move[]): IllegalMove {
  const longer = legal.filter((move) => path.every((point, index) => move.path[index] === point));
  return longer.length > 0
    ? refuse('chain-unfinished', words.move.chainUnfinished, { moves: anyOfMoves(longer) })
    : refuse('capture-compulsory', words.move.captureCompulsory, { moves: anyOfMoves(legal) });
}

/** Moves as alternatives, in Markdown. */
export function anyOfMoves(moves: readonly Move[]): List {
  return { or: moves.map((move) => `\`${makeMove(move)}\``) };
}
