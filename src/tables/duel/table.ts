import { z } from 'zod';
import { HOUR } from '../../clock.js';
import { type DuelRules, type Ending, endingOutcome, endingSchema, type Outcome, opposite } from '../../games/duel.js';
import { type DuelLine, duelResult, soloResult } from '../standings/duel.js';
import type { Ledger, Result } from '../standings/ledger.js';
import { IDLE_LIMIT, NO_MEMORY, type Table, type TableKind, tableFields } from '../table.js';

/** How long a table waits to begin. */
export const OFFER_LIFE = HOUR;

const seatingSchema = z.discriminatedUnion('mode', [
  /** `guest` is `null` while the challenge is open to anyone. `clock` is the time for a turn. */
  z.object({ mode: z.literal('challenge'), guest: z.string().nullable(), clock: z.number() }),
  z.object({ mode: z.literal('solo'), level: z.string(), seed: z.int() }),
  /** The names, if any were given, are `player1` (the host's side) and `player2`. */
  z.object({ mode: z.literal('hotseat') }),
]);

/** Who sits opposite the host. */
export type Seating = z.infer<typeof seatingSchema>;

/** One table of a two-player game. */
export interface Duel<State, Side extends string> extends Table {
  readonly host: string;
  readonly hostSide: Side;
  readonly seating: Seating;
  /** Until then it is an offer, and takes nobody's seat. */
  readonly begun: boolean;
  readonly rematchOf: string | null;
  readonly state: State;
  /** The revision that last changed `state`. A hint or a draw offer does not outdate the posted moves. */
  readonly stateRevision: number;
  /** When the present turn began or, before the first, when the offer was made. */
  readonly turnBegan: { readonly at: number; readonly revision: number };
  /** The side that offers to stop with no winner. */
  readonly proposer: Side | null;
  readonly ending: Ending<Side> | null;
  readonly hinted: boolean;
}

interface DuelSpec<State, Side extends string> {
  readonly rules: DuelRules<State, Side>;
  readonly ledger: Ledger<DuelLine>;
  /** False for settings that are not fair enough to count. */
  ranks(state: State): boolean;
}

export interface DuelKind<State, Side extends string> extends TableKind<Duel<State, Side>>, DuelSpec<State, Side> {}

export function outcomeOf<State, Side extends string>(
  rules: DuelRules<State, Side>,
  { ending, state }: Duel<State, Side>,
): Outcome<Side> | undefined {
  return ending ? endingOutcome(rules.sides, ending) : rules.outcome(state);
}

/** The host, and the guest if there is one. */
export function playersOf({ host, seating }: Duel<unknown, string>): string[] {
  return seating.mode === 'challenge' && seating.guest ? [host, seating.guest] : [host];
}

/** The user who plays a side. The computer's side, and an open seat, have none. */
export function playerAt({ host, hostSide, seating }: Duel<unknown, string>, side: string): string | undefined {
  if (side === hostSide || seating.mode === 'hotseat') return host;
  return (seating.mode === 'challenge' && seating.guest) || undefined;
}

/** The side that a user plays. In a hot-seat game it is the side whose turn it is. */
export function sideOf<State, Side extends string>(
  rules: DuelRules<State, Side>,
  table: Duel<State, Side>,
  userId: string,
): Side | undefined {
  const turn = rules.turn(table.state);
  return [turn, opposite(rules.sides, turn)].find((side) => playerAt(table, side) === userId);
}

/** The running game at which a user sits. */
export function seatOf<Seated extends Duel<unknown, string>>(
  tables: readonly Seated[],
  userId: string,
): Seated | undefined {
  return tables.find((table) => table.begun && playersOf(table).includes(userId));
}

/** A solo or hot-seat game that waits for its host to end another is theirs alone to see, and takes no table. */
export function isPublic({ begun, seating }: Duel<unknown, string>): boolean {
  return begun || seating.mode === 'challenge';
}

export function isComputersTurn<State, Side extends string>(
  rules: DuelRules<State, Side>,
  table: Duel<State, Side>,
): boolean {
  const { begun, seating, state, hostSide } = table;
  return begun && seating.mode === 'solo' && rules.turn(state) !== hostSide && !outcomeOf(rules, table);
}

/** When the waiting player may claim the win. Only a challenge has a clock. */
export function deadlineOf({ seating, turnBegan }: Duel<unknown, string>): number | undefined {
  return seating.mode === 'challenge' ? turnBegan.at + seating.clock : undefined;
}

/** Whether a table's result will reach the standings. */
export function counts<State, Side extends string>(spec: DuelSpec<State, Side>, table: Duel<State, Side>): boolean {
  return table.seating.mode !== 'hotseat' && !table.hinted && spec.ranks(table.state);
}

function resultOf<State, Side extends string>(
  spec: DuelSpec<State, Side>,
  table: Duel<State, Side>,
): Result | undefined {
  const { host, hostSide, seating } = table;
  const outcome = outcomeOf(spec.rules, table);
  // A game that was merely stopped is no draw.
  if (!outcome || !counts(spec, table) || (!outcome.winner && spec.rules.noWinner !== 'draw')) return undefined;
  const decided = outcome.winner === hostSide ? 'won' : 'lost';
  const forHost = outcome.winner ? decided : 'drawn';
  if (seating.mode === 'solo') return soloResult(spec.ledger, host, seating.level, forHost);
  const [, guest] = playersOf(table);
  return guest ? duelResult(spec.ledger, [host, guest], forHost) : undefined;
}

function schemaOf<State, Side extends string>(rules: DuelRules<State, Side>): z.ZodType<Duel<State, Side>> {
  const side = z.literal(rules.sides);
  return z.object({
    ...tableFields,
    host: z.string(),
    hostSide: side,
    seating: seatingSchema,
    begun: z.boolean(),
    rematchOf: z.string().nullable(),
    state: rules.stateSchema,
    stateRevision: z.int(),
    turnBegan: z.object({ at: z.number(), revision: z.int() }),
    proposer: side.nullable(),
    ending: endingSchema(rules.sides).nullable(),
    hinted: z.boolean(),
  });
}

/** The tables of one two-player game. */
export function duelKind<State, Side extends string>(spec: DuelSpec<State, Side>): DuelKind<State, Side> {
  return {
    ...spec,
    name: spec.rules.name,
    version: 1,
    schema: schemaOf(spec.rules),
    memory: NO_MEMORY,
    remembersFinished: 25,
    isOver: (table) => outcomeOf(spec.rules, table) !== undefined,
    players: playersOf,
    result: (table) => resultOf(spec, table),
    closesAt: (table) => (table.begun ? table.touchedAt + IDLE_LIMIT : table.turnBegan.at + OFFER_LIFE),
  };
}
