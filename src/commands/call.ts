import type { ModalBuilder } from '@discordjs/builders';
import type { CommandInteractionOptionResolver } from 'discord.js';
import type { Refusal } from '../games/refusal.js';
import type { Language } from '../games/words.js';
import type { Board, Illustrated, Message } from '../render/message.js';
import type { Place } from '../tables/place.js';
import type { Person } from '../tables/table.js';

export type Options = Pick<CommandInteractionOptionResolver, 'getString' | 'getInteger' | 'getBoolean'>;

/** Who is asking, and where. */
export interface Caller {
  readonly user: Person;
  readonly place: Place;
  /** The caller's language, for what only they see. */
  readonly t: Language;
}

/** A string is the message's content. */
export type Sayable = string | Message | Illustrated;

/**
 * One interaction, and the ways to answer it. A handler may use several, in any order, and for up to 15 minutes:
 * the call works out whether each is the callback, an edit or a follow-up.
 */
export interface Call extends Caller {
  /** Has Manage Messages here. */
  readonly isModerator: boolean;
  /** Has Manage Server here. */
  readonly isAdmin: boolean;
  readonly canAttach: boolean;
  /** The bot's own user id. */
  readonly botId: string;
  /** A new message for the caller alone. */
  tell(message: Sayable): Promise<void>;
  /** A new message for the channel. Resolves to a function that edits it, for as long as Discord allows. */
  post(message: Sayable): Promise<(next: Sayable) => Promise<boolean>>;
  /** Posts a fresh board, and shrinks the table's earlier ones to a line. Resolves to its link. */
  postBoard(board: Board): Promise<string>;
  /** Updates the pressed board in place, or posts a fresh one for a typed command. Resolves to its link. */
  showBoard(board: Board): Promise<string>;
  /** Edits the table's posted boards, without answering the call. False if none is known, as after a restart. */
  refreshBoard(board: Board): Promise<boolean>;
  /** Shrinks the posted boards of a table that is gone to this line, without answering the call. */
  retireBoard(tableId: string, line: string): Promise<void>;
  /** It must be the first answer and cannot be deferred, so await nothing slow before it. Its id gains an argument. */
  openForm(form: ModalBuilder): Promise<Refusal | undefined>;
}

export interface SlashCall extends Call {
  readonly options: Options;
  userOption(name: string): (Person & { readonly isBot: boolean }) | undefined;
}

/** A pressed button, a choice in a menu, or a submitted form. */
export interface ActionCall extends Call {
  /** The arguments of its `controlId`. */
  readonly args: readonly string[];
  /** What was chosen in a menu, or typed in a form's text fields, in order. */
  readonly values: readonly string[];
  /** Updates the pressed board unless it is known to show this revision, in which case it does not answer the call. */
  catchUp(board: Board): Promise<void>;
  /** Replaces the message that was pressed. For a table's board, use `showBoard`. */
  replace(message: Sayable): Promise<void>;
}

/** An option that is being typed. */
export interface Typing extends Caller {
  readonly option: string;
  readonly text: string;
  /** The other options, which Discord has not checked yet. */
  readonly options: Options;
}
