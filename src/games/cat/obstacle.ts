import { arcOf, ticksToRise } from './jump.js';
import { CAT_LENGTH, type Progress } from './rules.js';

/** Things of a fixed shape. */
export type PropKind = 'flowerpot' | 'toadstool' | 'dustbin' | 'crates' | 'birdhouse';

/** Things of any length. */
export type SpanKind = 'hedge' | 'fence' | 'wall' | 'pool';

/** A box that stands on the ground. */
export interface Piece {
  readonly kind: PropKind | SpanKind;
  readonly left: number;
  readonly right: number;
  readonly height: number;
}

/** One to three pieces side by side, cleared in one jump and scored once. */
export interface Obstacle {
  readonly pieces: readonly Piece[];
  readonly left: number;
  readonly right: number;
}

/** The stretch of ground from which a jump clears an obstacle. */
export interface TakeOffZone {
  readonly from: number;
  readonly to: number;
}

/** Where the cat's front paws are. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where to take off for these pieces. If no jump clears them, the zone ends before it starts. */
export function takeOffZone(pieces: readonly Piece[], progress: Progress): TakeOffZone {
  const arc = arcOf(progress);
  let [from, to] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const { left, right, height } of pieces) {
    const rise = ticksToRise(arc, height);
    from = Math.max(from, right + CAT_LENGTH - (arc.ticks - rise) * progress.speed);
    to = Math.min(to, left - rise * progress.speed);
  }
  return { from, to };
}

/** A touch: the piece, and where the cat was. */
export interface Contact extends Point {
  readonly piece: Piece;
}

/** The first touch on a straight move. The whole move is tested, so no speed carries the cat through. */
export function firstContact(obstacle: Obstacle, from: Point, to: Point): Contact | undefined {
  if (to.x < obstacle.left) return undefined;
  let first: Contact | undefined;
  for (const piece of obstacle.pieces) {
    const contact = contactWith(piece, from, to);
    if (contact && (!first || contact.x < first.x)) first = contact;
  }
  return first;
}

function contactWith(piece: Piece, from: Point, to: Point): Contact | undefined {
  const enter = Math.max(from.x, piece.left);
  const leave = Math.min(to.x, piece.right + CAT_LENGTH);
  if (enter > leave) return undefined;
  const slope = (to.y - from.y) / (to.x - from.x);
  const entryHeight = from.y + slope * (enter - from.x);
  if (entryHeight < piece.height) return { piece, x: enter, y: entryHeight };
  if (from.y + slope * (leave - from.x) >= piece.height) return undefined;
  return { piece, x: from.x + (piece.height - from.y) / slope, y: piece.height };
}
