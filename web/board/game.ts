// What the page's shell and a game's own board expect of each other.
import type { ComponentChildren, FunctionComponent } from 'preact';
import type { DuelView } from '../../src/games/duel/view.js';
import type { Language } from '../../src/games/words.js';

/** The places on the page that a board fills. The shell adds the players, the clock, the result and its buttons. */
export interface LayoutProps<Side extends string> {
  /** The board itself. It gets all the room that is left, and must fit into it whatever its shape. */
  readonly stage: ComponentChildren;
  /** Prompts and buttons: below the stage in portrait, beside it in landscape. */
  readonly panel?: ComponentChildren;
  /** A few figures to stand under a player's name. */
  readonly holdings?: (side: Side) => ComponentChildren;
}

export interface BoardProps<State, Side extends string, Play = never> {
  /** The table as the server last gave it. Its `state` is the same object until the position changes. */
  readonly view: DuelView<State, Side>;
  /** The viewer's side, which in a hot-seat game is the one on turn. A watcher has none. */
  readonly side: Side | undefined;
  /** The game runs, it is the viewer's turn, the page is connected, and no play waits for its answer. */
  readonly mayMove: boolean;
  /** Why the viewer may not move, for `explain`. There is nothing to say while a play waits for its answer. */
  readonly whyNot: string | undefined;
  readonly t: Language;
  /**
   * Sends a play. If the server takes it, `view` has it by the time this gives `undefined`. Otherwise this gives the
   * reason, which the shell has already shown and announced.
   */
  play(play: Play | string): Promise<string | undefined>;
  /** Puts one of the game's questions about a finished table. If it is refused, the shell says why. */
  ask<Answer>(question: string): Promise<Answer | undefined>;
  /** Says something to screen readers only. */
  announce(text: string): void;
  /** Shows for a moment why a touch did nothing, and announces it. */
  explain(text: string): void;
  /** A board renders this once, as its root. */
  readonly Layout: FunctionComponent<LayoutProps<Side>>;
}

/** A game with a board to touch. It is loaded only when one of its tables is shown. */
export interface TouchGame<State, Side extends string, Play = never> {
  readonly Board: FunctionComponent<BoardProps<State, Side, Play>>;
  /** A side's sign beside its player's name: an `svg`, which the shell sizes. */
  readonly Mark: FunctionComponent<{ readonly side: Side }>;
}
