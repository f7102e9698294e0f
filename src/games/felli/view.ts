import type { Style } from '../table.js';
import type { Outlook } from './analysis.js';
import type { Game } from './game.js';

/** What the player of a daily puzzle may see. It is plain JSON. */
export interface PuzzleView {
  readonly id: string;
  readonly style: Style;
  readonly player: string;
  readonly day: number;
  readonly game: Game;
  /** For each of the player's winning moves, whether none was faster. */
  readonly fastest: readonly boolean[];
  /** The streak that it leaves: 0 unless it is solved. */
  readonly streak: number;
  /** How far off the fastest win is, until the puzzle is solved. */
  readonly outlook: Outlook | null;
  /** The move that let the win slip, and the one that would have kept it. */
  readonly slip: { readonly played: string; readonly winning: string } | null;
}
