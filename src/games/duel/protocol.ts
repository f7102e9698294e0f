// What a duel's page and the server say to each other: one JSON object to a WebSocket message.
// Every text is in the viewer's language, and has no markup.
import type { DuelMove } from './moves.js';
import type { DuelView } from './view.js';

/** A button, or with `options` a menu, of a game that is shown as it is in Discord. */
export interface Control {
  readonly id: string;
  readonly label: string;
  readonly look: 'plain' | 'primary' | 'good' | 'danger';
  readonly isDisabled: boolean;
  readonly options?: readonly { readonly label: string; readonly value: string }[];
}

/** What Discord would show in a message. */
export interface Panel {
  /** It has line breaks. */
  readonly text: string;
  /** `url` is a `data:` URL. */
  readonly picture?: { readonly url: string; readonly alt: string } | undefined;
  readonly rows: readonly (readonly Control[])[];
  /** A form's fields. Their values go with the press of its one button. */
  readonly fields?: readonly { readonly label: string; readonly value: string }[];
}

/** All that a page shows. Each takes the place of the one before, and may skip moves or be of another table. */
export interface Snapshot<State = unknown, Side extends string = string> {
  /** The game's command, such as `felli`. */
  readonly game: string;
  readonly title: string;
  /** The BCP 47 tag of the viewer's language. */
  readonly language: string;
  /** A finished table keeps no names, so a seat's may be missing. */
  readonly view: DuelView<State, Side>;
  /** In the rules' order. `mark` is an emoji, and `player` is always something to call that seat. */
  readonly sides: readonly {
    readonly side: Side;
    readonly name: string;
    readonly mark: string;
    readonly player: string;
  }[];
  /** The sides that the viewer plays: none for a watcher, and both in a hot-seat game. */
  readonly own: readonly Side[];
  /** Left out unless the game is being played. */
  readonly turn?: Side | undefined;
  /** Who won and how, once it is over. */
  readonly result?: string | undefined;
  /** The settings, the clock and the stakes, in a few words each. */
  readonly terms: readonly string[];
  readonly noWinner: 'draw' | 'ended';
  readonly givingUp: 'resign' | 'surrender';
  /** The side, at this table, that offers a rematch. Once that begins, the snapshots are of the new table. */
  readonly rematchBy?: Side | undefined;
  /** Only for a game with no board of its own. `text` is the position if there is no picture, in fixed-width type. */
  readonly panel?: (Panel & { readonly notes: string }) | undefined;
}

/** What a visitor can ask for. It is judged against the snapshot that they were looking at. */
export type Request<Side extends string = string, Play = unknown> =
  /** Nothing is asked back, so the page confirms a resignation itself. A game with a `panel` plays by `press`. */
  | Exclude<DuelMove<Side, Play>, { kind: 'propose' | 'withdraw' | 'claim' | 'hint' | 'look' | 'time-up' }>
  | { readonly kind: 'propose' | 'withdraw' | 'claim' }
  /** `rematch` offers or accepts one. `accept` takes a challenge; `decline` turns down or withdraws either. */
  | { readonly kind: 'rematch' | 'accept' | 'decline' | 'hint' }
  /** A control of the snapshot's panel, or of the latest notes. */
  | { readonly kind: 'press'; readonly id: string; readonly values?: readonly string[] | undefined }
  /** One of the game's own questions about a finished table. */
  | { readonly kind: 'ask'; readonly question: string };

/** Why not. `reason` is a refusal's stable name. */
export interface Rebuff {
  readonly reason: string;
  readonly text: string;
}

/** It comes after the snapshots that its request brought about. */
export interface Reply<Answer = unknown> {
  readonly refusal?: Rebuff | undefined;
  /** What Discord would say in private, such as a hint. */
  readonly notes: readonly Panel[];
  /** To `ask`. */
  readonly answer?: Answer | undefined;
}

export type FromPage =
  /** The first message. `locale` is the browser's, for telling a stranger that the link is no good. */
  | { readonly kind: 'hello'; readonly token: string; readonly locale: string }
  /** Asks for a sign of life. */
  | { readonly kind: 'beat' }
  | {
      readonly kind: 'request';
      readonly number: number;
      readonly table: string;
      readonly seen: number;
      /** It was sent before, on a connection that was lost. If the table has moved on, it is refused as `overtaken`. */
      readonly isRepeat: boolean;
      readonly request: Request;
    };

export type ToPage =
  | { readonly kind: 'snapshot'; readonly now: number; readonly snapshot: Snapshot }
  | { readonly kind: 'beat'; readonly now: number }
  | { readonly kind: 'reply'; readonly number: number; readonly reply: Reply }
  /** The last message, when connecting again would not help. */
  | { readonly kind: 'end'; readonly language: string; readonly why: Rebuff };
