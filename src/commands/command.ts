import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Refusal } from '../games/refusal.js';
import type { LiveSite } from '../tables/cat/live-site.js';
import type { TableContext } from '../tables/context.js';
import type { Place } from '../tables/place.js';
import type { ActionCall, Call, Caller, Sayable, SlashCall, Typing } from './call.js';

/** What commands are made from. */
export interface Services extends TableContext {
  /** Left out when the live cat page is not served. */
  readonly live?: LiveSite | undefined;
}

/** A handler answers through its call. If it resolves to a `Refusal`, the caller is told that in private. */
export type Handled = Promise<unknown>;

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface SlashRoute {
  /** How a slow answer is deferred. Discord fixes then whether it is public, so name the usual case. */
  readonly visibility: 'public' | 'private';
  run(call: SlashCall): Handled;
  /** It must take no lock. Only the first 25 choices are sent. */
  suggest?(typing: Typing): Promise<readonly Choice[]>;
}

export type Action = (call: ActionCall) => Handled;

/** A running table, as `/tables` lists it. */
export interface Listing {
  readonly id: string;
  /** Who plays and how it stands, in a line of Markdown. */
  readonly summary: string;
  readonly touchedAt: number;
}

/** What `/help` and `/tables` need from a game. */
export interface GameGuide {
  readonly name: string;
  readonly title: string;
  /** The game in one line. */
  readonly pitch: string;
  /** How to play, in one screen. */
  rules(): Sayable;
  /** Starts a game for the caller with default settings, in a fresh message. */
  start(call: Call): Handled;
  list(place: Place): Promise<readonly Listing[]>;
  /** Posts a table's board afresh. */
  show(call: Call, tableId: string): Handled;
  /** Ends a table for a moderator, with no winner, and updates its boards. It does not answer the call. */
  close(call: Call, tableId: string): Promise<Refusal | undefined>;
}

export interface Command {
  readonly definition: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** By subcommand. A command that has none uses its own name. */
  readonly routes: Readonly<Record<string, SlashRoute>>;
  /** Buttons, menus and forms, by the action in their `controlId`. */
  readonly actions?: Readonly<Record<string, Action>>;
  readonly game?: GameGuide;
  /** Drops what it holds in memory about the caller in this scope. */
  forget?(caller: Caller): void;
  /** Releases workers and timers when the bot stops. */
  close?(): Promise<void>;
}
