import type { DuelModeRules } from '../../games/duel/mode.js';
import type { DuelMove } from '../../games/duel/moves.js';
import type { Duel, DuelSpec, Seating } from '../../games/duel/table.js';
import type { DuelView } from '../../games/duel/view.js';
import type { Asker } from '../../games/mode.js';
import type { Random } from '../../games/random.js';
import type { Refusal } from '../../games/refusal.js';
import type { Language, Phrase } from '../../games/words.js';
import type { DuelLook, Scene } from '../../render/duel/look.js';
import type { Sayable } from '../../render/message.js';
import type { Options } from '../call.js';
import type { Game, Mode } from '../game.js';
import type { Subcommand } from '../options.js';

/** What a new game's settings are made from. */
export interface StartOptions<Side extends string> {
  /** A button that starts a game has none set. */
  readonly options: Options;
  readonly mode: Seating['mode'];
  /** The caller's side, or player 1's. */
  readonly hostSide: Side;
  readonly random: Random;
}

/** What a page may ask about a finished game. It is a method so that a game can pass for one of any state. */
export interface Question<State, Side extends string> {
  answer(scene: Scene<State, Side>, asker: Asker): object | Promise<object | Refusal>;
}

/** All that a two-player game brings. */
export interface DuelGame<State, Side extends string, Play = never> extends DuelSpec<State, Side, Play> {
  readonly look: DuelLook<State, Side>;
  /** The game in one line, of at most 100 characters unless there is a `description`. */
  readonly pitch: Phrase;
  /** Of the slash command. */
  readonly description?: Phrase;
  /** How to play, in one screen. */
  lesson(t: Language): Sayable;
  /** Adds the game's own options to each of the three subcommands that start a game. */
  addOptions?(start: Subcommand, t: Language): Subcommand;
  /** More subcommands, whose routes the game adds. One named `move` takes the place of the usual one. */
  subcommands?(t: Language): readonly Subcommand[];
  /** A new game, from those options. By default, the rules' default settings. */
  start?(options: StartOptions<Side>): State;
  /** Private advice for the player on turn. By default, the strongest computer's move. */
  hint?(scene: Scene<State, Side>, asker: Asker): Sayable | Promise<Sayable | Refusal>;
  /** The next entry of a record, for `parlor replay --hint`. By default, the strongest computer's move. */
  recordHint?(state: State): string;
  /** Set if Parlor's page has a board for this game. Any other is shown there as its picture and buttons. */
  readonly touch?: {
    /** What the page may ask about a finished game, by name. Each answer is plain JSON. */
    readonly questions?: Readonly<Record<string, Question<State, Side>['answer']>>;
  };
}

/** A two-player game's mode, which knows its game. */
export interface DuelMode<State, Side extends string, Play = unknown>
  extends Mode<Duel<State, Side>, DuelMove<Side, Play>, DuelView<State, Side>, null>,
    Pick<DuelModeRules<State, Side, Play>, 'noGame' | 'ledger'> {
  readonly game: DuelGame<State, Side, Play>;
}

export type AnyDuelMode = DuelMode<unknown, string>;

/** The two-player games among these. */
export function duelsOf(games: readonly Game[]): AnyDuelMode[] {
  return games.flatMap(({ modes }) => modes).filter((mode): mode is AnyDuelMode => 'game' in mode && 'ledger' in mode);
}

export const duelNamed = (games: readonly Game[], name: unknown): AnyDuelMode | undefined =>
  duelsOf(games).find((duel) => duel.name === name);
