// Alpha-beta search for `promotion`, one turn deeper each time. It counts positions and reads no clock, so the same
// question has the same answer on every machine.
import { FAR_CORNERS, opponentOf, type PointSet, positionKey, type Side, sizeOf } from './board.js';
import { type Game, QUIET_LIMIT } from './game.js';
import { kingsAfter, type Move, moved, movesWithKings } from './moves.js';

/** How far a search goes. */
export interface Effort {
  /** The most turns ahead, the mover's included. */
  readonly depth: number;
  /** The most positions. The first turn is always searched in full. */
  readonly positions: number;
  /** Whether an exchange of pieces is followed to its end, past the depth. */
  readonly followsCaptures: boolean;
}

/** A move to search, with a bias that is added to its worth. */
export interface Candidate {
  readonly move: Move;
  readonly bias: number;
}

export interface Found {
  readonly move: Move;
  readonly worth: number;
}

/** What a piece is worth, how much more a king is, and each open move. */
export const PIECE = 100;
const KING = 20;
const MOBILITY = 4;
/** The worth of a win on the spot. Each turn before it takes off one. */
const WON = 10_000;
/** Above any worth that is counted in pieces. */
const DECIDED = 9000;

/** A position as its mover sees it, `quiet` turns after a capture and `ply` turns into the search. */
interface Node {
  readonly mine: PointSet;
  readonly theirs: PointSet;
  readonly kings: PointSet;
  readonly quiet: number;
  readonly ply: number;
}

/** What an earlier visit found: the place of the best move in the list, and bounds on the worth at that depth. */
interface Visit {
  readonly depth: number;
  readonly best: number;
  readonly least: number;
  readonly most: number;
}

class Search {
  readonly #effort: Effort;
  readonly #sides: readonly [Side, Side];
  /** The positions that draw the game if they stand again: those that have stood twice, and the line being tried. */
  readonly #drawing: number[];
  readonly #visits = new Map<number, Visit>();
  positionsLeft: number;

  constructor({ position, quiet }: Game, effort: Effort) {
    this.#effort = effort;
    this.#sides = [position.turn, opponentOf(position.turn)];
    this.#drawing = [...quiet.filter((key, index) => quiet.indexOf(key) !== index), positionKey(position)];
    this.positionsLeft = effort.positions;
  }

  /** The worth of a move to its player, who is `ply` turns into the search. Outside `least` and `most` it is a bound. */
  worthOf(move: Move, at: Node, depth: number, least: number, most: number): number {
    const next = {
      mine: at.theirs & ~move.captured,
      theirs: moved(at.mine, move),
      kings: kingsAfter(at.kings, move, FAR_CORNERS[this.#sideAt(at)]),
      quiet: move.captured ? 0 : at.quiet + 1,
      ply: at.ply + 1,
    };
    return -this.#worth(next, depth - 1, -most, -least);
  }

  #sideAt({ ply }: Node): Side {
    return this.#sides[ply % 2 === 0 ? 0 : 1];
  }

  #worth(at: Node, depth: number, least: number, most: number): number {
    const { mine, theirs, kings } = at;
    this.positionsLeft--;
    const moves = movesWithKings(mine, theirs, kings);
    if (moves.length === 0) return at.ply - WON;
    const turn = this.#sideAt(at);
    const key = positionKey(
      turn === 'white' ? { white: mine, black: theirs, turn, kings } : { white: theirs, black: mine, turn, kings },
    );
    if (at.quiet >= QUIET_LIMIT || (at.quiet > 0 && this.#drawing.includes(key))) return 0;
    if (depth <= 0 || this.positionsLeft < 0) return this.#leafWorth(at, moves, least, most);
    const visit = this.#visits.get(key);
    if (visit && visit.depth >= depth) {
      if (visit.least >= most || visit.least === visit.most) return visit.least;
      if (visit.most <= least) return visit.most;
    }
    this.#drawing.push(key);
    const first = visit?.best ?? 0;
    let [best, worth] = [first, -WON];
    for (let tried = 0; tried < moves.length && worth < most; tried++) {
      // The move that was best before goes first, and the others keep their order.
      const index = tried === 0 ? first : tried - Number(tried <= first);
      const move = moves[index];
      const found = move ? this.worthOf(move, at, depth, Math.max(least, worth), most) : -WON;
      if (found > worth) [best, worth] = [index, found];
    }
    this.#drawing.pop();
    // How far off an end is depends on the way here, so such a worth is not reused.
    const isReusable = Math.abs(worth) < DECIDED;
    this.#visits.set(key, {
      depth,
      best,
      least: isReusable && worth > least ? worth : -WON,
      most: isReusable && worth < most ? worth : WON,
    });
    return worth;
  }

  /** The worth where the search stops. Captures are optional, so the mover has at least what stands on the board. */
  #leafWorth(at: Node, moves: readonly Move[], least: number, most: number): number {
    const { mine, theirs, kings } = at;
    let worth =
      PIECE * (sizeOf(mine) - sizeOf(theirs)) +
      KING * (sizeOf(mine & kings) - sizeOf(theirs & kings)) +
      MOBILITY * (moves.length - movesWithKings(theirs, mine, kings).length);
    for (const move of moves) {
      if (!this.#effort.followsCaptures || !move.captured || worth >= most) break;
      worth = Math.max(worth, this.worthOf(move, at, 0, Math.max(least, worth), most));
    }
    return worth;
  }
}

/** The best of some legal moves, as far as the effort sees. Of equal ones, the first. */
export function bestOf(game: Game, candidates: readonly Candidate[], effort: Effort): Found {
  const { position, quiet } = game;
  const search = new Search(game, effort);
  const root = {
    mine: position[position.turn],
    theirs: position[opponentOf(position.turn)],
    kings: position.kings ?? 0,
    quiet: quiet.length,
    ply: 0,
  };
  let found: Found | undefined;
  for (let depth = 1; depth <= effort.depth; depth++) {
    const before = found?.move;
    // The best move so far goes first, so a depth that is cut short can only improve on it.
    const ordered = candidates.toSorted((one, other) => Number(other.move === before) - Number(one.move === before));
    let top = -2 * WON;
    for (const { move, bias } of ordered) {
      const worth = search.worthOf(move, root, depth, top - bias, WON);
      if (found && depth > 1 && search.positionsLeft < 0) return found;
      // No bias makes a slower win better than a faster one.
      const biased = Math.abs(worth) < DECIDED ? worth + bias : worth;
      if (biased > top) [top, found] = [biased, { move, worth }];
    }
    if (Math.abs(top) >= DECIDED) break;
  }
  if (!found) throw new RangeError('There is no move to choose from');
  return found;
}
