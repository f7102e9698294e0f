import { type ZodType, z } from 'zod';
import { type Asker, ownerSchema } from '../mode.js';
import type { Refusal } from '../refusal.js';
import { IDLE_LIMIT, type Style, type Table, tableFields } from '../table.js';
import { HOUR } from '../time.js';
import {
  type DuelRules,
  type Ending,
  endingOutcome,
  endingSchema,
  type GameRecord,
  type Outcome,
  opposite,
} from './rules.js';

/** How long a table waits to begin. */
const OFFER_LIFE = HOUR;
/** How many games of one kind are rated between the same two people in one of a server's days. */
export const RATED_A_DAY = 3;

const seatingSchema = z.discriminatedUnion('mode', [
  /** `guest` is `null` while the challenge is open to anyone. `clock` is the time for a turn. */
  z.object({ mode: z.literal('challenge'), guest: z.string().nullable(), clock: z.number() }),
  z.object({ mode: z.literal('solo'), level: z.string(), seed: z.int() }),
  /** The names, if any were given, are `player1` (the host's side) and `player2`. */
  z.object({ mode: z.literal('hotseat') }),
]);

/** Who sits opposite the host. */
export type Seating = z.infer<typeof seatingSchema>;

const eventSchema = z.object({
  owner: ownerSchema,
  label: z.string(),
  link: z.string(),
  /** Its players have yet to be called to it, so its clock does not count. */
  isHeld: z.boolean().optional(),
});

/** The tournament that a game is played for. Its clock needs no claim, and it takes nobody's seat. */
export type DuelEvent = z.infer<typeof eventSchema>;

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
  /** Its players had already begun their rated games of the day. */
  readonly overDailyLimit?: boolean | undefined;
  /** The style that it began in, if nobody asked for one. */
  readonly defaultStyle?: Style | undefined;
  readonly event?: DuelEvent | undefined;
}

export type AnyDuelTable = Duel<unknown, string>;

/** A game's computer player. It is never asked to play while a lock is held. */
export interface Computer<State, Side extends string, Play = never> {
  /** The weakest first. */
  readonly levels: readonly string[];
  readonly defaultLevel: string;
  /** These edit the board once they have thought. The others reply in the same message as the player's move. */
  readonly slowLevels: readonly string[];
  /** The level that takes the seat when `level` is asked for, if some settings lack a level. */
  levelIn?(state: State, level: string): string;
  /** The same seed must give the same play. After a refusal, such as "busy", it is asked again later. */
  play(state: State, level: string, seed: number, asker?: Asker): Play | string | Promise<Play | string | Refusal>;
  /** Whether, playing `side`, it agrees to stop with no winner. By default it declines a draw. */
  agrees?(state: State, side: Side): boolean;
}

/** What a two-player game's tables are made from. */
export interface DuelSpec<State, Side extends string, Play = never> {
  readonly rules: DuelRules<State, Side>;
  readonly computer: Computer<NoInfer<State>, NoInfer<Side>, Play>;
  /** Ways to change the state besides a record's entries, such as an undo. Each is an object of plain JSON. */
  readonly plays?: { readonly schema: ZodType<Play>; apply(state: State, play: Play): State | Refusal };
  /** Of the stored state. It starts at 1: raise it with every change to `stateSchema`. */
  readonly version?: number;
  /** Entry `n` turns a state of version `n` into one of version `n + 1`. */
  readonly migrations?: Readonly<Record<number, (older: unknown) => unknown>>;
  /** False for settings that are not fair enough to count. */
  ranks?(state: State): boolean;
}

export function outcomeOf<State, Side extends string>(
  rules: DuelRules<State, Side>,
  { ending, state }: Duel<State, Side>,
): Outcome<Side> | undefined {
  return ending ? endingOutcome(rules.sides, ending) : rules.outcome(state);
}

/** A new game's seating, with a level that its settings have. */
export function seatingIn<State>(
  { computer }: DuelSpec<State, string, unknown>,
  state: State,
  seating: Seating,
): Seating {
  return seating.mode === 'solo' && computer.levelIn
    ? { ...seating, level: computer.levelIn(state, seating.level) }
    : seating;
}

/** The host, and the guest if there is one. */
export function playersOf({ host, seating }: AnyDuelTable): string[] {
  return seating.mode === 'challenge' && seating.guest ? [host, seating.guest] : [host];
}

/** The user who plays a side. The computer's side, and an open seat, have none. */
export function playerAt({ host, hostSide, seating }: AnyDuelTable, side: string): string | undefined {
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

/** The running games at which a user sits: at most one of their own, after any of a tournament. */
export function tablesPlayedBy<Seated extends AnyDuelTable>(tables: readonly Seated[], userId: string): Seated[] {
  const own = tables.filter((table) => table.begun && playersOf(table).includes(userId));
  return own.sort((a, b) => Number(!a.event) - Number(!b.event));
}

/** A solo or hot-seat game that waits for its host to end another is theirs alone to see, and takes no table. */
export function isPublic({ begun, seating }: AnyDuelTable): boolean {
  return begun || seating.mode === 'challenge';
}

/** When the waiting player may claim the win. Only a challenge has a clock. */
export function deadlineOf({ seating, turnBegan }: AnyDuelTable): number | undefined {
  return seating.mode === 'challenge' ? turnBegan.at + seating.clock : undefined;
}

/** Between two people only a finished turn puts it off, so that the late player cannot stall with offers or undos. */
export function closingTimeOf({ begun, seating, touchedAt, turnBegan }: AnyDuelTable): number {
  if (!begun) return turnBegan.at + OFFER_LIFE;
  return (seating.mode === 'challenge' ? turnBegan.at : touchedAt) + IDLE_LIMIT;
}

/** Whether each side has finished a turn. */
export function haveBothMoved<State>(rules: DuelRules<State, string>, state: State): boolean {
  return rules.turnNumber(state) - rules.turnNumber(rules.start(rules.record(state).settings)) >= rules.sides.length;
}

export function recordOf<State>(rules: DuelRules<State, string>, { state, ending }: Duel<State, string>): GameRecord {
  return { game: rules.name, ...rules.record(state), ...(ending && { ending }) };
}

/** Why a result does not reach the standings. */
export type Uncounted = 'hotseat' | 'hint' | 'settings' | 'dailyLimit' | 'unplayed';

export function whyUncounted<State>(
  { rules, ranks }: DuelSpec<State, string, unknown>,
  table: Duel<State, string>,
): Uncounted | undefined {
  const { seating, state } = table;
  if (seating.mode === 'hotseat') return 'hotseat';
  if (table.hinted) return 'hint';
  if (ranks && !ranks(state)) return 'settings';
  if (table.overDailyLimit) return 'dailyLimit';
  if (seating.mode === 'solo' || !outcomeOf(rules, table)) return undefined;
  return haveBothMoved(rules, state) ? undefined : 'unplayed';
}

export function duelSchema<State, Side extends string>(rules: DuelRules<State, Side>): ZodType<Duel<State, Side>> {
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
    overDailyLimit: z.boolean().optional(),
    defaultStyle: tableFields.style.optional(),
    event: eventSchema.optional(),
  });
}
