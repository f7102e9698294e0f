import { type ZodType, z } from 'zod';
import type { Calendar } from './day/calendar.js';
import type { Result } from './ledger.js';
import type { Random } from './random.js';
import type { Refusal } from './refusal.js';
import type { Display, Person, Style, Table } from './table.js';
import type { Phrase } from './words.js';

/** Whoever makes a move. */
export interface Actor extends Person {
  readonly isModerator: boolean;
}

/** Makes the moves that a mode's `run` comes up with. */
export const COMPUTER: Actor = { id: 'computer', name: '', isModerator: false };

/** Why a table left its room. */
export const REASONS_TO_LEAVE = ['result', 'expired', 'forgotten', 'closed', 'replaced', 'withdrawn'] as const;
export type ReasonToLeave = (typeof REASONS_TO_LEAVE)[number];

/** One channel's tables of one mode, as a decision sees and changes them. Nothing is saved if the decision refuses. */
export interface Room<Seated extends Table, Memory = null> {
  readonly now: number;
  readonly random: Random;
  /** The running tables, the oldest first. */
  readonly tables: readonly Seated[];
  readonly memory: Memory;
  find(id: string): Seated | undefined;
  /** The common fields of a table that is yet to be put. */
  newTable(display: Display, people: readonly Person[]): Table;
  /** Adds or replaces a table, and returns it with its new revision. A table that is over leaves with its result. */
  put(table: Seated): Seated;
  /** Gives a running table the style that a player has asked for, if they have. Its idle time runs on. */
  restyle(table: Seated, style: Style | undefined): Seated;
  /** Removes a table without a result or a record. */
  drop(id: string, why: ReasonToLeave): void;
  remember(memory: Memory): void;
}

/** Who moves, and on what. */
export interface Attempt<Seated extends Table, Memory = null> {
  readonly actor: Actor;
  /** The revision that the actor was looking at. A typed move has none. */
  readonly seen: number | undefined;
  readonly room: Room<Seated, Memory>;
}

/** A ping that is sent at most once, and not at all after `until`. */
export interface Notice {
  readonly kind: 'notice';
  readonly at: number;
  readonly until: number;
  /** Tells it from every other notice that its table ever has: each key is sent once. */
  readonly key: string;
  readonly to: string;
  /** It may use `{player}`, `{game}`, `{deadline}` and `{link}`. */
  readonly says: Phrase;
}

/** What is owed to a table, and from when. */
export type Job =
  | Notice
  /** The mode's `run`. Quick work is answered together with the move before it; slow work edits the board later. */
  | { readonly kind: 'work'; readonly at: number; readonly isSlow: boolean }
  /** Closes the table at this time, unless `closesAt` is earlier. That alone waits for the room's next load or sweep. */
  | { readonly kind: 'close'; readonly at: number };

/** A table of the same scope that another is played for, as a game is for its tournament. */
export const ownerSchema = z.object({ mode: z.string(), channel: z.string(), id: z.string() });
export type Owner = z.infer<typeof ownerSchema>;

/** The computer makes this move at an owner, at least once, when one of its tables has left its room. */
export const OWNED_TABLE_LEFT = { kind: 'table-left' } as const;

/** How a running table stands, for lists of games. */
export interface Status {
  /** It has not begun. */
  readonly isOffer?: boolean;
  /** The user whose move it is. */
  readonly waitsFor?: string | undefined;
  readonly deadline?: number | undefined;
}

/** Whom slow work is done for. It comes out of that player's share, and the signal aborts once nobody waits for it. */
export interface Asker {
  readonly player: string;
  readonly signal: AbortSignal;
}

/** How long a finished table is kept. `until-next` is until the same players finish another such table in its room. */
export type Keeping = 'month' | 'until-next' | 'never';

/** One kind of table, such as a duel, a daily puzzle or a channel's hangman. Everything but `run` is pure. */
export interface ModeRules<Seated extends Table = Table, Move = unknown, View = unknown, Memory = unknown> {
  /** The start of its keys: the game's name, or that and a hyphenated suffix. */
  readonly name: string;
  readonly schema: ZodType<Seated>;
  readonly moveSchema: ZodType<Move>;
  /** Raise it with every change to `schema`. */
  readonly version: number;
  /** Entry `n` turns a table of version `n` into one of version `n + 1`. */
  readonly migrations?: Readonly<Record<number, (older: unknown) => unknown>> | undefined;
  /** What a room remembers between games. It must hold no user id, unless the mode is private. */
  readonly memory: { readonly schema: ZodType<Memory>; readonly initial: Memory };
  /** How many of a channel's finished games can still be found without their id. */
  readonly remembersFinished: number;
  /** Each player has a room of their own for the whole server, and nobody else sees their boards. */
  readonly private?: boolean;
  /** Its hosted work falls due in thousands of rooms at once, and takes turns so that it holds nothing else up. */
  readonly canWait?: boolean;
  /** The answer to a move at a table that has ended, if not the usual one. */
  readonly over?: Refusal;

  /** The table that a move is for if it names none. */
  tableOf(tables: readonly Seated[], userId: string): Seated | Refusal;
  /** Judges seats and staleness, and plays a move. It runs under the room's lock. The same table back saves nothing. */
  act(table: Seated, move: Move, attempt: Attempt<Seated, Memory>): Seated | Refusal;
  /** What one user may see or, with no viewer, the whole channel: JSON with no secrets. */
  view(table: Seated, now: number, viewer?: string): View;
  due?(table: Seated): readonly Job[];
  /** Does the work that is due, outside the lock. After a refusal or a fault it is asked again later. */
  run?(table: Seated, signal: AbortSignal): Promise<Move | Refusal>;

  isOver(table: Seated): boolean;
  /** Every user whose id is in the table. */
  players(table: Seated): readonly string[];
  /** Whoever may not is a spectator, and gets a private copy of its board. By default, only its `players` may. */
  mayPlay?(table: Seated, userId: string): boolean;
  status?(table: Seated): Status;
  /** What a player typed and the board hides. A moderator can read it in private, through `/tables`. */
  hiddenText?(table: Seated): readonly string[];
  /** What a finished table adds to the standings, if anything. */
  result(table: Seated): Result | undefined;
  /** Who won a finished table, and who scored what: for programs that listen for results. */
  winners?(table: Seated): readonly string[];
  scores?(table: Seated): Readonly<Record<string, number>>;
  /** By default a month. One that was given up before any move is worth less. */
  keeping?(table: Seated): Keeping;
  ownerOf?(table: Seated): Owner | undefined;
  /** When an unfinished table is dropped. By default, after a week untouched. */
  closesAt?(table: Seated): number;
  /** The finished table that it becomes at that time, if it is not simply dropped. */
  expired?(table: Seated): Seated | undefined;
  /** The finished table that a moderator's close makes of it. By default it is dropped. */
  closed?(table: Seated): Seated;
  /** The table with no trace of a player, if it can go on without them. By default it is dropped. */
  without?(table: Seated, userId: string): Seated | undefined;
  /** Clears what a room holds of the standings, when those are reset. */
  reset?(room: Room<Seated, Memory>): void;
  /** Moves the times in a room that follow the server's day, when its time zone is set. */
  rezone?(room: Room<Seated, Memory>, calendar: Calendar): void;
}

export const NO_MEMORY = { schema: z.null(), initial: null } as const;
