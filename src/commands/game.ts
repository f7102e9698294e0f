import type { RecordChecker } from '../games/duel/record.js';
import type { ModeRules } from '../games/mode.js';
import type { Refusal } from '../games/refusal.js';
import type { Spoken } from '../games/spoken.js';
import type { Table } from '../games/table.js';
import type { Language, Phrase } from '../games/words.js';
import { languagesOnDemand, shippedLanguages } from '../locales.js';
import type { Board, Extras, Sayable } from '../render/message.js';
import type { Ranking } from '../render/standings/rankings.js';
import type { TableContext } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import type { Launches } from './activity/launches.js';
import type { Call, Caller, Handled } from './call.js';
import type { Command } from './command.js';
import { HOSTED_MODES } from './hosted.js';
import type { Hosting } from './hosting.js';
import { PLAY } from './pages/board-links.js';
import { Relay } from './pages/relay.js';
import { rankingsOf } from './standings/rankings.js';
import { duelsOf } from './tournament/duels.js';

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

/** A private link to a page. */
export interface Grant {
  readonly address: string;
  /** The address, relative to PUBLIC_URL. */
  readonly path: string;
}

/** Something that a page can open for a caller. */
export interface PageChoice {
  readonly mode: string;
  /** The table's, if there is one yet. */
  readonly id?: string | undefined;
  /** In plain text. */
  readonly label: string;
}

/** The far end of a page's WebSocket. */
export interface Peer {
  readonly isOpen: boolean;
  send(message: object): void;
  /** Says why, in plain text, and hangs up for good. */
  end(why: Refusal): void;
  /** Hangs up with no word, so that the page connects again. */
  drop(): void;
}

/** The server's side of a page's WebSocket. */
export interface PageSession {
  /** The user whose allowances it draws on. */
  readonly visitor: string;
  readonly t: Language;
  /** Takes a message, which may be any JSON. One that is over the visitor's allowance is to be refused. */
  receive(message: unknown, isOverLimit: boolean): Promise<void>;
  close(): void;
}

/** A web page of a game, served under `/<game>/<shard>/` when PUBLIC_URL is set. */
export interface Page<Visit = unknown> {
  /** By name, where the page itself has none. */
  readonly files: Readonly<Record<string, { readonly url: URL; readonly type: string }>>;
  /** The names that take a POST with a bearer token. */
  readonly calls: readonly string[];
  /** Who a token belongs to. It must take no lock, so that a stranger's guess holds nobody up. */
  admit(services: Services, token: string, shard: number): Promise<Visit | Refusal>;
  /** The JSON to answer with, or a refusal. */
  answer(services: Services, visit: Visit, call: string, body: string): Promise<object>;
  /** The tag of a visitor's language, for refusals and `content-language`. By default, it is the browser's. */
  languageOf?(visit: Visit): string;
  /** Takes a WebSocket at `socket`, whose first message has been admitted. With no session, the page tries later. */
  connect?(services: Services, visit: Visit, peer: Peer): PageSession | undefined;
  /** What it can open for a caller, the best first. */
  choices?(caller: Caller): Promise<readonly PageChoice[]>;
  /** Makes the caller's link to one of those. */
  grant?(caller: Caller, choice: Omit<PageChoice, 'label'>): Promise<Grant | Refusal>;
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

/** Where the games' pages are served. */
export interface Site {
  /** With no slash at its end. */
  readonly publicUrl: string;
  /** How many shards there are in all. */
  readonly shards: number;
  /** The sources that may show a page in a frame, as a content policy names them. By default, none. */
  readonly framedBy?: readonly string[] | undefined;
  /** Left out unless the pages are also an Activity. */
  readonly launches?: Launches | undefined;
}

/** What a running Parlor is made of. */
export interface Services extends TableContext {
  readonly games: readonly Game[];
  readonly tables: Tables;
  /** Left out when no pages are served. */
  readonly site?: Site | undefined;
  /** From the duels' pages to their channels. Left out when duels have no pages. */
  readonly relay?: Relay | undefined;
  /** Those that are registered and can be chosen. */
  readonly languages: readonly Spoken[];
  /** The language for one of Discord's locales, or for a table's stored tag. */
  language(tag: string): Language;
}

export function createServices(
  parts: Omit<Services, 'tables' | 'language' | 'languages' | 'relay'> &
    Partial<Pick<Services, 'language' | 'languages'>>,
): Services {
  const ledgers = rankingsOf(parts.games).map(({ ledger }) => ledger);
  // A plug-in that has the command's name keeps it.
  const hasBoardPages = parts.site && duelsOf(parts.games).length > 0 && !parts.games.some(({ name }) => name === PLAY);
  const relay = hasBoardPages ? new Relay(parts.clock) : undefined;
  const { languages = shippedLanguages(), language = languagesOnDemand(languages, parts.games) } = parts;
  return { ...parts, languages, language, relay, tables: new Tables(parts, modesOf(parts), ledgers) };
}

export function modesOf({ games }: Pick<Services, 'games'>): Mode[] {
  return [...HOSTED_MODES, ...games.flatMap(({ modes }) => modes)];
}
