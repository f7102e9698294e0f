import type { Random } from '../../games/random.js';
import type { Refusal } from '../../games/refusal.js';
import type { DuelLook, IdOf, Showing } from '../../render/duel/look.js';
import type { DuelKind, Seating } from '../../tables/duel/table.js';
import type { Style } from '../../tables/table.js';
import type { Sayable } from '../call.js';

/** A game's computer player. It is never asked while a lock is held. */
export interface Computer<State, Side extends string> {
  readonly levels: readonly string[];
  readonly defaultLevel: string;
  /** These edit the board once they have thought. The others reply in the same message as the player's move. */
  readonly slowLevels: readonly string[];
  /** The state after its turn. The same seed must give the same turn. A refusal, such as "busy", reaches the player. */
  play(state: State, level: string, seed: number): State | Promise<State | Refusal>;
  /** Whether, playing `side`, it agrees to stop with no winner. */
  agrees(state: State, side: Side): boolean;
}

/** The options of a starting command. A button that starts a game has none. */
export interface Asked {
  getString(name: string): string | null;
  getInteger(name: string): number | null;
}

/** What a new game's settings are made from. */
export interface Wishes<Side extends string> {
  readonly options: Asked;
  readonly mode: Seating['mode'];
  /** The caller's side, or player 1's. */
  readonly hostSide: Side;
  readonly random: Random;
}

/** All that a two-player game brings to the life cycle. */
export interface DuelGame<State, Side extends string> {
  readonly kind: DuelKind<State, Side>;
  readonly look: DuelLook<State, Side>;
  readonly computer: Computer<State, Side>;
  /** A new game, from the options that are the game's own. */
  start(wishes: Wishes<Side>): State;
  /** Private advice for the player on turn. */
  hint(showing: Showing<State, Side>, style: Style, idOf: IdOf): Sayable | Promise<Sayable | Refusal>;
}
