import type { DuelRules, Outcome } from '../../games/duel/rules.js';
import type { DuelView } from '../../games/duel/view.js';
import type { Language, Phrase } from '../../games/words.js';
import type { Picture } from '../canvas.js';
import type { Button } from '../controls.js';
import type { Row } from '../message.js';

/** The id of a control for this table and revision. `pressOf` gives them back to its action. */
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

/** How one two-player game looks. Parlor adds the players, the clock, the result and its own buttons. */
export interface DuelLook<State, Side extends string> {
  readonly title: Phrase;
  readonly sideNames: Readonly<Record<Side, Phrase>>;
  /** An emoji for each side. */
  readonly marks: Readonly<Record<Side, string>>;
  /** The name of the subcommand that gives up. By default `resign`. */
  readonly givingUp?: 'resign' | 'surrender';
  /** The position as Markdown, which stands in place of any picture. */
  text(showing: Showing<State, Side>): string;
  picture?(showing: Showing<State, Side>): Promise<Picture>;
  /** The settings in a few words each, in plain text. */
  terms?(state: State, t: Language): readonly string[];
  /** How the rules ended the game, as a sentence. */
  reason?(outcome: Outcome<Side>, state: State, t: Language): string;
  /** Lines of Markdown on what has just happened. They stand just above the controls, in both styles. */
  notes?(showing: Showing<State, Side>): readonly string[];
  /** How far the game has come, such as its round, in a few words. It leads the line that says who is to move. */
  progress?(showing: Showing<State, Side>): string;
  /** At most four rows, for the person on turn. By default, the legal moves. */
  controls?(showing: Showing<State, Side>, idOf: IdOf): readonly Row[];
  /** At most three buttons to stand beside Rematch and Export. */
  afterwards?(idOf: IdOf, t: Language): readonly Button[];
}

/** A table's view, with all that it takes to show it. */
export interface Scene<State, Side extends string> extends DuelView<State, Side>, Showing<State, Side> {
  readonly rules: DuelRules<State, Side>;
  readonly look: DuelLook<State, Side>;
  readonly idOf: IdOf;
}
