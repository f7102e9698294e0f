// What a game's web page and the server that serves it expect of each other.
import type { Refusal } from '../games/refusal.js';
import type { Language } from '../games/words.js';
import type { Launches } from './activity/launches.js';
import type { Caller } from './call.js';
import type { Services } from './services.js';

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
