import type { DuelRules, Ending, Outcome } from '../../games/duel.js';
import type { Language } from '../../games/words.js';
import type { Picture } from '../canvas.js';
import type { Button } from '../controls.js';
import type { Row } from '../message.js';

/** The id of a control for this table and revision. Its action gets them back through the life cycle. */
export type IdOf = (action: string, ...args: readonly (string | number)[]) => string;

/** What a game is asked to show. */
export interface Showing<State, Side extends string> {
  readonly state: State;
  /** Set once the game is over, on the board or off it. */
  readonly outcome: Outcome<Side> | undefined;
  /** The side that the computer plays, in a solo game. */
  readonly computer: Side | undefined;
  /** What the player is looking at, such as a menu's page. It is not stored, and any change clears it. */
  readonly focus: string | undefined;
  /** The language to show it in. */
  readonly t: Language;
}

/** How one two-player game looks. The life cycle adds the players, the clock, the result and its own buttons. */
export interface DuelLook<State, Side extends string> {
  readonly title: string;
  /** An emoji for each side. */
  readonly marks: Readonly<Record<Side, string>>;
  /** The name of the subcommand that gives up, and the word on its button. */
  readonly givingUp: 'resign' | 'surrender';
  /** The settings in a few words each, in plain text. */
  terms(state: State, t: Language): readonly string[];
  /** How the rules ended the game, as a sentence. */
  reason(outcome: Outcome<Side>, state: State, t: Language): string;
  /** Lines of Markdown on what has just happened. They are shown in both styles. */
  notes(showing: Showing<State, Side>): readonly string[];
  picture(showing: Showing<State, Side>): Promise<Picture>;
  /** What stands in place of the picture. */
  text(showing: Showing<State, Side>): string;
  /** At most four rows, for the person on turn. */
  controls(showing: Showing<State, Side>, idOf: IdOf): readonly Row[];
  /** At most three buttons to stand beside Rematch and Export. */
  afterwards?(idOf: IdOf, t: Language): readonly Button[];
}

/** A seat at the table, as a board names it. */
export type SeatedAs =
  | { readonly as: 'user'; readonly id: string; readonly name: string | undefined }
  | { readonly as: 'name'; readonly name: string }
  | { readonly as: 'computer'; readonly level: string }
  | { readonly as: 'open' };

/** What a board shows of a table. */
export interface DuelView<State, Side extends string> {
  readonly rules: DuelRules<State, Side>;
  readonly look: DuelLook<State, Side>;
  readonly id: string;
  readonly revision: number;
  readonly style: 'image' | 'text';
  readonly mode: 'challenge' | 'solo' | 'hotseat';
  readonly showing: Showing<State, Side>;
  readonly hostSide: Side;
  seat(side: Side): SeatedAs;
  /** The time for a turn, and when this one runs out. Only a challenge has a clock. */
  readonly clock: { readonly limit: number; readonly deadline: number } | undefined;
  readonly proposer: Side | null;
  readonly ending: Ending<Side> | null;
  /** Whether the result reaches the standings. */
  readonly counts: boolean;
}
