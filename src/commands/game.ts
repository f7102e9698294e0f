import type { RecordChecker } from '../games/duel/record.js';
import type { ModeRules } from '../games/mode.js';
import type { Refusal } from '../games/refusal.js';
import type { Table } from '../games/table.js';
import type { Language, Phrase } from '../games/words.js';
import type { Board, Extras, Sayable } from '../render/message.js';
import type { Ranking } from '../render/standings/rankings.js';
import type { Call, Caller, Handled } from './call.js';
import type { Command } from './command.js';
import type { Hosting } from './hosting.js';
import type { Page } from './page.js';

/** One kind of table, and how it looks. */
export interface Mode<Seated extends Table = Table, Move = unknown, View = unknown, Memory = unknown>
  extends ModeRules<Seated, Move, View, Memory> {
  readonly title: Phrase;
  draw(view: View, t: Language, extras: Extras): Board;
  /** Who plays and how it stands, in a line of Markdown. A table with none is left out of `/tables` and `/games`. */
  describe(view: View, t: Language): string | undefined;
  /** In place of `run`, for work that needs other tables or the channel. */
  host?(hosting: Hosting, table: Seated): Promise<Move | Refusal>;
  /** Its message is a record, which stays when the table expires or is replaced. */
  readonly keepsMessage?: boolean;
  /** Its table is no game, and has no board in any channel. */
  readonly isUnseen?: boolean;
}

/** A whole game. Commands, help, lists, standings, expiry, erasure and `parlor replay` all follow from it. */
export interface Game extends Command {
  readonly title: Phrase;
  /** The game in one line. */
  readonly pitch: Phrase;
  readonly modes: readonly Mode[];
  readonly rankings: readonly Ranking[];
  /** How to play, in one screen. */
  lesson(t: Language): Sayable;
  /** Starts a game for the caller with default settings, in a fresh message. */
  start(call: Call): Handled;
  /** The name of its daily puzzle, if it has one. */
  readonly daily?: Phrase;
  /** Its `start` has a `list` option, to play from a server's word lists, so the bot needs `/words`. */
  readonly hasWordLists?: boolean;
  readonly records?: RecordChecker;
  readonly page?: Page;
  /** A folder with its catalogue in other languages, such as `de.json`. The catalogue must have the game's name. */
  readonly translations?: URL;
  /** What `/forget` does to its running games, if it does not simply end them. */
  readonly onceForgotten?: Phrase;
  /** Drops what it holds in memory about the caller in this scope. */
  forget?(caller: Caller): void;
}
