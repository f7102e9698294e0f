import type { Style } from '../table.js';
import { type Ending, type Outcome, opposite } from './rules.js';
import {
  type AnyDuelTable,
  closingTimeOf,
  type Duel,
  type DuelEvent,
  type DuelSpec,
  deadlineOf,
  isPublic,
  outcomeOf,
  playerAt,
  type Uncounted,
  whyUncounted,
} from './table.js';

/** A seat at the table, as a board names it. */
export type Seat =
  | { readonly as: 'user'; readonly id: string; readonly name: string | undefined }
  | { readonly as: 'hotseat'; readonly number: number; readonly name: string | undefined }
  | { readonly as: 'computer'; readonly level: string }
  | { readonly as: 'open' };

/** What a board shows of a table. A duel's state has no secrets. */
export interface DuelView<State, Side extends string> {
  readonly id: string;
  readonly revision: number;
  readonly style: Style;
  readonly mode: 'challenge' | 'solo' | 'hotseat';
  readonly state: State;
  /** Set once the game is over, on the board or off it. */
  readonly outcome: Outcome<Side> | undefined;
  readonly hostSide: Side;
  readonly host: Seat;
  readonly guest: Seat;
  /** The time for a turn, and when this one runs out. Only a challenge has a clock. */
  readonly clock: { readonly limit: number; readonly deadline: number } | undefined;
  readonly proposer: Side | null;
  readonly ending: Ending<Side> | null;
  /** Why the result does not reach the standings, if it does not. */
  readonly uncounted: Uncounted | undefined;
  readonly event: Omit<DuelEvent, 'owner'> | undefined;
  /** Set until the game begins. */
  readonly offer: { readonly expiresAt: number; readonly isRematch: boolean; readonly isPublic: boolean } | undefined;
}

function seatAt(table: AnyDuelTable, side: string): Seat {
  const { seating, names, hostSide } = table;
  const number = side === hostSide ? 1 : 2;
  if (seating.mode === 'hotseat') return { as: 'hotseat', number, name: names[`player${number}`] };
  const id = playerAt(table, side);
  if (id) return { as: 'user', id, name: names[id] };
  return seating.mode === 'solo' ? { as: 'computer', level: seating.level } : { as: 'open' };
}

export function viewOf<State, Side extends string>(
  spec: DuelSpec<State, Side, unknown>,
  table: Duel<State, Side>,
): DuelView<State, Side> {
  const { id, revision, style, seating, state, hostSide, proposer, ending, turnBegan, begun, rematchOf } = table;
  const deadline = deadlineOf(table);
  return {
    id,
    revision,
    style,
    state,
    hostSide,
    proposer,
    ending,
    mode: seating.mode,
    outcome: outcomeOf(spec.rules, table),
    host: seatAt(table, hostSide),
    guest: seatAt(table, opposite(spec.rules.sides, hostSide)),
    clock: deadline === undefined ? undefined : { limit: deadline - turnBegan.at, deadline },
    uncounted: whyUncounted(spec, table),
    event: table.event && { label: table.event.label, link: table.event.link },
    offer: begun
      ? undefined
      : { expiresAt: closingTimeOf(table), isRematch: rematchOf !== null, isPublic: isPublic(table) },
  };
}
