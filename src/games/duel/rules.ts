import { type ZodType, z } from 'zod';
import type { Refusal } from '../refusal.js';

/** How a game ended by its own rules. */
export interface Outcome<Side extends string = string, Reason extends string = string> {
  /** `null` if nobody won. */
  readonly winner: Side | null;
  /** A stable name for the cause, such as `no-pieces`. */
  readonly reason: Reason;
}

/** How a game ended off the board. `by` is the loser. */
export type Ending<Side extends string = string> =
  { readonly kind: 'resign' | 'timeout'; readonly by: Side } | { readonly kind: 'agreed' };

/** A game as `export` writes it and `parlor replay` reads it. */
export interface GameRecord {
  readonly game: string;
  readonly settings: unknown;
  readonly moves: readonly string[];
  readonly ending?: Ending;
}

/**
 * The rules of a two-player game.
 *
 * A `State` is plain JSON, is stored as it is, and never changes in place. It holds the settings, the position, the
 * moves so far and, where a turn has several actions, the turn in progress. Nothing but the game looks inside it,
 * and both players may see all of it.
 */
export interface DuelRules<State, Side extends string, Settings = unknown> {
  /** The `game` of a record, and the name of the slash command. */
  readonly name: string;
  /** Lower-case colours. A hot-seat game gives the first to player 1. */
  readonly sides: readonly [Side, Side];
  /** The `result` of a game that nobody won, by the rules or by agreement. */
  readonly noWinner: 'draw' | 'ended';
  /** Reads a record's settings, and fills in their defaults. */
  readonly settingsSchema: ZodType<Settings>;
  /** Checks a stored state. */
  readonly stateSchema: ZodType<State>;
  /** The state before the first move. */
  start(settings: Settings): State;
  /** Plays one entry of a record's `moves`. An entry after the end is refused too. */
  play(state: State, move: string): State | Refusal;
  /** The entries that `play` would take. With this a game gets buttons, autocomplete and the generic opponent. */
  legal?(state: State): readonly string[];
  /** Whose turn it is, while the game runs. */
  turn(state: State): Side;
  /** Rises by one whenever a new turn begins, which restarts the clock. */
  turnNumber(state: State): number;
  /** `undefined` while the game runs. */
  outcome(state: State): Outcome<Side> | undefined;
  /** The settings and the entries that lead to this state. */
  record(state: State): { readonly settings: Settings; readonly moves: readonly string[] };
  /** The fields that `parlor replay` prints beside `result`, and those that it adds to `turn` while the game runs. */
  report(state: State): { readonly always: object; readonly running: object };
}

/** The other side. */
export function opposite<Side extends string>([first, second]: readonly [Side, Side], side: Side): Side {
  return side === first ? second : first;
}

/** The outcome that an ending off the board stands for. */
export function endingOutcome<Side extends string>(sides: readonly [Side, Side], ending: Ending<Side>): Outcome<Side> {
  return { winner: ending.kind === 'agreed' ? null : opposite(sides, ending.by), reason: ending.kind };
}

/** Reads an ending of a game between these sides. */
export function endingSchema<Side extends string>(sides: readonly [Side, Side]): ZodType<Ending<Side>> {
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['resign', 'timeout']), by: z.literal(sides) }),
    z.object({ kind: z.literal('agreed') }),
  ]);
}
