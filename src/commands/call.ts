import type { ModalBuilder } from '@discordjs/builders';
import type { Actor, ModeRules } from '../games/mode.js';
import type { Refusal } from '../games/refusal.js';
import type { Person } from '../games/table.js';
import type { Language } from '../games/words.js';
import type { Board, Extras, Sayable } from '../render/message.js';
import type { Place } from '../tables/place.js';
import type { Services } from './services.js';

/** A command's options. One that was left out is `null`. */
export interface Options {
  getString(name: string): string | null;
  getInteger(name: string): number | null;
  getBoolean(name: string): boolean | null;
}

/** What a call gives back once it is answered. */
export const ANSWERED = 'answered';

/** A handler returns its call's answer, or a refusal for the caller to be told in private. Nothing else compiles. */
export type Handled = Promise<typeof ANSWERED | Refusal>;

/** Who is asking, and where. */
export interface Caller {
  readonly services: Services;
  /** A moderator has Manage Messages here. */
  readonly user: Actor;
  readonly place: Place;
  /** The caller's language, for what only they see. */
  readonly t: Language;
  /** What their Discord is set to, such as `pt-BR`, whether or not Parlor speaks it. */
  readonly locale: string;
}

/** A board, and the table that it shows. `boardOf` makes one. */
export interface TableBoard extends Board {
  readonly mode: ModeRules;
  readonly place: Place;
  readonly id: string;
  readonly revision: number;
  readonly isOver?: boolean;
  readonly t: Language;
  readonly focus?: Extras['focus'];
}

export type HostPermission =
  'viewChannel' | 'sendMessages' | 'sendMessagesInThreads' | 'embedLinks' | 'createPublicThreads';

/**
 * One interaction, and the ways to answer it. A handler may use several, in any order, and for up to 15 minutes:
 * the call works out whether each is the callback, an edit or a follow-up.
 */
export interface Call extends Caller {
  /** Has Manage Server here. */
  readonly isAdmin: boolean;
  /** In the bot's own DM, which nobody else can see. */
  readonly isAlone: boolean;
  readonly canAttach: boolean;
  /** The bot's own user id. */
  readonly botId: string;
  /** What the bot would need in order to host here. It gives nothing outside a server that the bot is in. */
  lackedPermissions(): Promise<HostPermission[] | undefined>;
  /** A new message for the caller alone. */
  tell(message: Sayable): Handled;
  /** A new message for the channel. */
  post(message: Sayable): Handled;
  /** Posts a fresh board, and shrinks the table's earlier ones to a line. */
  postBoard(board: TableBoard): Handled;
  /** Updates the pressed board in place, or posts a fresh one for a typed command. */
  showBoard(board: TableBoard): Handled;
  /** Edits the table's board from a call that was not made on it, or posts it afresh if it is out of reach. */
  refreshBoard(board: TableBoard): Handled;
  /** Lets a table that has no board yet be announced through this call, which must have been answered. */
  speakFor(board: TableBoard): Handled;
  /** It must be the first answer and cannot be deferred, so await nothing slow before it. Its id gains an argument. */
  openForm(form: ModalBuilder): Handled;
  /** Opens the Activity, which must also be the first answer. It gives nothing if that failed. A page's call has none. */
  launch?(): Promise<{ readonly instance: string | undefined } | undefined>;
}

/** A file that came with a command. */
export interface Upload {
  /** Fetches its bytes. It gives none if there are more than `limit`. */
  read(limit: number): Promise<Buffer | undefined | Refusal>;
}

export interface SlashCall extends Call {
  readonly options: Options;
  userOption(name: string): (Person & { readonly isBot: boolean }) | undefined;
  hasOption(name: string): boolean;
  fileOption(name: string): Upload | undefined;
}

/** A pressed button, a choice in a menu, or a submitted form. */
export interface ActionCall extends Call {
  /** The arguments of its `controlId`. */
  readonly args: readonly string[];
  /** What was chosen in a menu, or typed in a form's text fields, in order. */
  readonly values: readonly string[];
  /** Only the caller sees the message that was pressed. */
  readonly isPrivate: boolean;
  /** Updates the pressed board unless it is known to show this revision, in which case it does not answer the call. */
  catchUp(board: TableBoard): Promise<void>;
  /** Replaces the message that was pressed. For a table's board, use `showBoard`. */
  replace(message: Sayable): Handled;
}

/** An option that is being typed. */
export interface Typing extends Caller {
  readonly option: string;
  readonly text: string;
  /** The other options, which Discord has not checked yet. */
  readonly options: Options;
}
